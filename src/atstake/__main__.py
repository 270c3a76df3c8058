from atstake.cli import main

main()
