type Row = String;

fn can_win(row: Row) -> bool {
    row.contains("++") && missing
}
