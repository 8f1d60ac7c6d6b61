from coldtrail.cli.main import main

main()
