//! A command that speaks the protocol as well or as badly as its first argument says.
//!
//! The tests compile it with rustc, so that they need no other language. Most misbehaviour
//! happens on the board `+-+`.

mod wrong;

use std::io::{self, BufRead, BufWriter, Write};
use std::process::{Command, exit};
use std::thread::sleep;
use std::time::Duration;

fn hang() -> ! {
    loop {
        sleep(Duration::from_secs(1));
    }
}

/// Leaves a child in this process group and one outside it, and records all three ids in `file`.
fn breed(file: &str) {
    use std::os::unix::process::CommandExt;
    let sleeper = || Command::new(std::env::current_exe().unwrap());
    let ids = [
        sleeper().arg("sleep").spawn().unwrap().id(),
        sleeper().arg("sleep").process_group(0).spawn().unwrap().id(),
        std::process::id(),
    ];
    let mut file = std::fs::File::options().append(true).create(true).open(file).unwrap();
    file.write_all(format!("{} {} {}\n", ids[0], ids[1], ids[2]).as_bytes()).unwrap();
}

fn json(states: &[String]) -> String {
    let quoted: Vec<String> =
        states.iter().map(|s| format!("\"{}\"", s.replace('\0', "\\u0000"))).collect();
    format!("[{}]", quoted.join(","))
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let (mode, argument) = (args[1].as_str(), args.get(2).map_or("", String::as_str));
    match mode {
        "sleep" => hang(),
        "slow-start" => sleep(Duration::from_millis(500)),
        "compiles-first" if std::fs::File::create_new(argument).is_ok() => hang(),
        "daemon" => breed(argument),
        _ => {}
    }
    // `exit` and `hang` lose what is in this buffer, as a real program's crash would.
    let mut out =
        BufWriter::with_capacity(if mode == "slow" { 1 << 30 } else { 8192 }, io::stdout());
    let mut lines: Box<dyn Iterator<Item = String>> =
        Box::new(io::stdin().lock().lines().map(Result::unwrap));
    if mode == "reads-all-first" {
        lines = Box::new(lines.collect::<Vec<_>>().into_iter());
    }
    let solve = wrong::WRONG
        .iter()
        .find(|wrong| wrong.name == mode)
        .map_or(wrong::right as fn(&str) -> _, |wrong| wrong.solve);
    let (mut hoard, mut is_broken) = (Vec::new(), false);
    for (index, line) in lines.enumerate() {
        let board = line.trim_matches('"');
        let mut states = if mode.starts_with("positions") { Vec::new() } else { solve(board) };
        match (mode, board) {
            ("reversed", _) => states.reverse(),
            ("slow", _) => sleep(Duration::from_millis(8)),
            ("stalls", _) => sleep(Duration::from_millis(if index == 100 { 1500 } else { 4 })),
            ("tires", _) if index == 100 => states.clear(),
            ("leaks", _) => {
                hoard.push(vec![1u8; 1 << 20]);
                sleep(Duration::from_millis(1));
                // Memory is sampled, and on a busy machine the sample may be long in coming.
                if hoard.len() > 50 {
                    hang();
                }
            }
            ("exits-127", "+-+") => exit(127),
            ("reads-one-line", _) if index == 1 => break,
            ("hangs-after-20", _) if index == 20 => hang(),
            ("empty-crash", "") | ("exits", "+-+") => exit(3),
            ("rare", _) if format!("-{board}-").contains(&format!("-{}-", "+".repeat(37))) => {
                states.clear()
            }
            ("once", "+-+") if std::fs::File::create_new(argument).is_ok() => {
                states.push("---".into())
            }
            ("hangs-once", "+-+") if std::fs::File::create_new(argument).is_ok() => {
                out.flush()?;
                hang();
            }
            ("exits-0", "+-+") => exit(0),
            ("aborts", "+-+") => std::process::abort(),
            ("hangs", "+-+") => hang(),
            ("breeds", "+-+") => {
                breed(argument);
                hang();
            }
            ("skips-an-answer", "+-+") => continue,
            ("answers-twice", "+-+") => writeln!(out, "[]")?,
            ("bad-status", "+-+") => is_broken = true,
            ("says", "+-+") => writeln!(out, "{argument}")?,
            ("not-utf-8", "+-+") => out.write_all(b"[\"\xff\"]\n")?,
            ("floods", "+-+") => loop {
                out.write_all(argument.repeat(1000).as_bytes())?;
            },
            ("floods-stderr", "+-+") => loop {
                io::stderr().write_all(&[b'x'; 1 << 16])?;
            },
            ("hoards", "+-+") => loop {
                hoard.push(vec![1u8; 1 << 20]);
            },
            ("chatty", _) => eprintln!("{:1000}", "thinking"),
            ("hostile", "+-+") => {
                io::stderr().write_all(
                    b"\x1b[2J\0\x07\r\x7f\xc2\x9b\xef\xbf\xbe\xff<&]]>\n::error::on +-+\n",
                )?;
                writeln!(out, r#"["\u001b[31m\u0000\u009b\uffff]]>"]"#)?;
                continue;
            }
            ("hostile", _) => eprintln!("some other board"),
            _ => {}
        }
        let text = match mode {
            "positions" | "positions-16" => {
                let moves: Vec<_> =
                    (0..board.len()).filter(|&i| board[i..].starts_with("++")).collect();
                let count = if mode == "positions" { moves.len() } else { moves.len() % 65_536 };
                format!("{:?}", &moves[..count])
            }
            _ => json(&states),
        };
        match mode {
            "crlf-and-spaces" => write!(out, " {} \t\r\n\r\n", text.replace(',', " , "))?,
            "bom-and-escapes" => {
                writeln!(out, "{}{}", ["\u{feff}", ""][index.min(1)], text.replace('+', "\\u002B"))?
            }
            "no-last-newline" => write!(out, "{}{text}", ["", "\n"][index.min(1)])?,
            "flushes" => writeln!(out, "{text}").and_then(|()| out.flush())?,
            _ => writeln!(out, "{text}")?,
        }
        if argument == "flush" {
            out.flush()?;
        }
    }
    out.flush()?;
    if mode == "never-exits" {
        hang();
    }
    exit(i32::from(is_broken))
}
