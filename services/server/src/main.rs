use std::process::ExitCode;

fn main() -> ExitCode {
    floorcraft::node::main()
}
