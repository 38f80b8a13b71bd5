"""What the tests of the protocol share."""
import pytest

from simulation import write

from .party import Party

# A ship that keeps its speed, and may blow itself or others up.
PROBE = {"extends": "rival", "states": {"flight": {"mode": "newtonian"}},
         "actions": ["shoot", "choose_target", "explode", "damage"]}


@pytest.fixture
def party():
    party = Party()
    yield party
    party.hang_up()


@pytest.fixture
def lab(serve, tmp_path):
    """Starts a server on the scenario `lab` of the pack tmp_path/lab: probes in empty space."""
    def start(*arguments, entities=(), launch=None, **states):
        states["launch"] = {"ship": "probe", **(launch or {})}
        write(tmp_path / "lab/entities/probe.yaml", PROBE)
        write(tmp_path / "lab/scenarios/lab.yaml",
              {"extends": "rules", "ship": "interceptor", "states": states,
               "entities": list(entities)})
        return serve("--mod", tmp_path / "lab", "--scenario", "lab", "--seed", 1, *arguments)

    return start
