//! What was released, and must keep working. Add to these tests, but never edit one.

// Released at 9e91307.
mod api;
mod command_line;

// Released at 8788e31.
mod folders;
mod second_release;

// Released at c5a832d.
mod third_release;
