from click.testing import CliRunner

from tests.store.samples import KEY, new_student, record
from tutor.cli.main import main
from tutor.store.store import open_store


def test_the_table_lines_up(data_dir):
    store = open_store(data_dir)
    giulia = new_student(store, "Giulia {Bianchi}")
    record(store, giulia, [KEY])
    record(store, giulia, [0, 1, KEY])
    new_student(store, "李明")

    assert CliRunner().invoke(main, ["report", "--lang", "it"]).stdout.splitlines() == [
        "Nome              Domande  Giuste al primo tentativo  Tentativi sbagliati",
        "Giulia {Bianchi}        2                    1 (50%)                    2",
        "李明                    0                          -                    0",
    ]


def test_with_nobody_a_person_is_told_so_and_a_script_gets_nothing():
    assert "Nobody has practised" in CliRunner().invoke(main, ["report"]).stderr
    done = CliRunner().invoke(main, ["report", "--json"])
    assert (done.exit_code, done.output) == (0, "")
