from tests.robustness.threads.helpers import run_program


def test_short_soak_shows_no_resource_growth():
    table = run_program(
        "import sys; from tests.robustness.threads import soak; sys.argv[1:] = ['3']; soak.main()"
    )
    assert int(table.splitlines()[-1].split()[0].replace(",", "")) > 16
