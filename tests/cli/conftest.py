import pytest

from atstake.cli import main


@pytest.fixture
def run(capsys):
    """Runs a command that succeeds, and gives what it printed."""

    def run(command):
        with pytest.raises(SystemExit) as exit:
            main(command.split())
        printed = capsys.readouterr()
        assert exit.value.code == 0, printed.err
        return printed.out

    return run


@pytest.fixture
def complaint(capsys):
    """Runs a command that must give one line on standard error and exit status 2, and gives that line."""

    def complaint(*arguments):
        with pytest.raises(SystemExit) as exit:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert (exit.value.code, printed.out, printed.err.count("\n")) == (2, "", 1)
        return printed.err

    return complaint
