from forge.cli import main

main(prog_name="forge")
