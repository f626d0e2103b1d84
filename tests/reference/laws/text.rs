//! A board is its text: parsing, conversions, formatting and comparison.

use super::{Choices, board, plain};
use flip_game::{Board, Error, generate_possible_next_moves};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub fn only_cells_parse_and_the_first_stranger_is_named(text: &str, choices: &mut Choices) {
    // The first stranger goes at the end, and each next one before all others.
    let (mut text, mut position) = (text.to_owned(), text.len());
    for _ in 0..3 {
        text.insert(position, choices.stranger());
        is_parsed_rightly(&text);
        position = choices.index(position + 1);
    }
}

/// This holds for any text at all, by every way in.
pub fn is_parsed_rightly(text: &str) {
    let stranger = text.chars().enumerate().find(|&(_, cell)| cell != '+' && cell != '-');
    let parsed = text.parse::<Board>();
    assert!(Board::try_from(text) == parsed && Board::try_from(text.to_owned()) == parsed);
    let Some((position, character)) = stranger else {
        return assert!(parsed.unwrap().as_str() == text);
    };
    let error = parsed.map(|board| board.len()).unwrap_err();
    assert_eq!((error.position(), error.character()), (position, character));
    assert_eq!(generate_possible_next_moves(text).err(), Some(Error::Parse(error)));
    let message =
        format!("unexpected {character:?} at position {position}: a board holds only '+' and '-'");
    assert_eq!([error.to_string(), Error::Parse(error).to_string()], [message.as_str(); 2]);
}

/// However a board is made, every view of it is its text.
pub fn every_conversion_round_trips(text: &str, choices: &mut Choices) {
    let assert_is_the_text = |board: Board| {
        assert!(board.as_str() == text && board.as_ref() == text);
        assert!(board.as_bytes() == text.as_bytes());
        assert_eq!((board.len(), board.is_empty()), (text.len(), text.is_empty()));
        assert_eq!(board == Board::default(), text.is_empty());
        assert!(String::from(board).as_str() == text);
    };
    assert_is_the_text(board(text));
    assert_is_the_text(board(text).clone());
    assert_is_the_text(Board::try_from(text).unwrap());

    let mut roomy = String::with_capacity(text.len() + choices.below(100));
    roomy.push_str(text);
    let buffer = roomy.as_ptr();
    let taken_over = Board::try_from(roomy).unwrap();
    assert_eq!(taken_over.as_str().as_ptr(), buffer);
    assert_is_the_text(taken_over);

    let mut overwritten = board(&"+".repeat(choices.below(600)));
    overwritten.clone_from(&board(text));
    assert_is_the_text(overwritten);

    // An iterator may know its length, bounds on it, or nothing.
    let pluses = |part| str::bytes(part).map(|cell| cell == b'+');
    let (known, unknown) = text.split_at(choices.index(text.len() + 1));
    assert_is_the_text(pluses(text).collect());
    assert_is_the_text(pluses(known).chain(pluses(unknown).filter(|_| true)).collect());
    let mut unbounded = pluses(text);
    assert_is_the_text(std::iter::from_fn(|| unbounded.next()).collect());
}

pub fn a_board_is_formatted_as_its_text(text: &str, choices: &mut Choices) {
    let board = board(text);
    assert!(board.to_string() == text);
    assert!(format!("{board:?}") == format!("Board(\"{text}\")"));
    let (width, precision) = (choices.below(600), choices.below(600));
    assert!(format!("{board:width$}") == format!("{text:width$}"));
    assert!(format!("{board:*>width$.precision$}") == format!("{text:*>width$.precision$}"));
}

pub fn boards_compare_and_hash_as_their_texts(text: &str, choices: &mut Choices) {
    let hash = |board: &Board| BuildHasherDefault::<DefaultHasher>::new().hash_one(board);
    let longer = format!("{text}{}", choices.pick(&['+', '-']));
    let mut others = vec![text.to_owned(), longer];
    if !text.is_empty() {
        let changed = plain::inverted(text, choices.index(text.len()));
        others.push(changed[..changed.len() - choices.amount(text.len())].to_owned());
        others.push(changed);
    }
    // Spare capacity is no part of a board.
    others[0].reserve(100);
    let board = board(text);
    for other_text in others {
        let order = text.cmp(&other_text);
        let other = Board::try_from(other_text).unwrap();
        assert_eq!((board.cmp(&other), board.partial_cmp(&other)), (order, Some(order)));
        assert_eq!([board == other, hash(&board) == hash(&other)], [order.is_eq(); 2]);
    }
}
