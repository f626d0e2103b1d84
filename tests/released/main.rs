//! What was released at 9e91307, and must keep working. Add to these tests, but never edit one.

mod api;
mod command_line;
