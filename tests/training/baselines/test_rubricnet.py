import numpy as np
import pytest
import yaml

torch = pytest.importorskip("torch")
pytest.importorskip("optuna")

from assessor.grading.descriptors.catalogue import COLUMN, NAMES, RUBRICNET  # noqa: E402
from assessor.grading.rubric import load_rubric  # noqa: E402
from assessor.training.baselines import rubricnet  # noqa: E402
from assessor.training.baselines.draws import Draws  # noqa: E402
from assessor.training.baselines.paper_models import network_spec  # noqa: E402
from assessor.training.baselines.rubricnet import PAPER, RubricNet, Variant, fit_rubricnet  # noqa: E402
from assessor.training.datasets.corpus import Corpus  # noqa: E402
from assessor.training.datasets.descriptor_columns import DESCRIPTORS  # noqa: E402
from assessor.training.datasets.folds import agreement  # noqa: E402

RANDOM = np.random.default_rng(0)
LEVELS = RANDOM.choice(4, 600, p=[0.1, 0.5, 0.3, 0.1])
# Rising, falling, useless and constant descriptors, on very different scales.
VALUES = (LEVELS[:, None] * [1, 1, -1, 0, 0] + RANDOM.normal(0, 0.35, (600, 5))) * [1, 80, 0.01, 5, 0] + 50
CATALOGUED = np.full((600, len(NAMES)), np.nan)
CATALOGUED[:, [COLUMN[name] for name in RUBRICNET[:5]]] = VALUES


@pytest.fixture(scope="module", autouse=True)
def short_search():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rubricnet, "WAVES", 1)
        patch.setattr(rubricnet, "MOST_CHECKS", 30)
        yield


def fit(**options):
    return fit_rubricnet(VALUES[:300], LEVELS[:300], np.arange(300), level_count=4, **options)


@pytest.fixture(scope="module")
def network(short_search):
    return fit()


def saved(network, folder):
    corpus = Corpus(
        tuple("abcd"),
        LEVELS,
        np.arange(600),
        ("",) * 600,
        ((),) * 600,
        tuple(CATALOGUED[:, None]),
        DESCRIPTORS,
    )
    spec = network_spec(network, RUBRICNET[: len(network.slopes)], corpus)
    (folder / "net.yaml").write_text(yaml.safe_dump({"version": 1, **spec.model_dump()}, sort_keys=False))
    return load_rubric(folder / "net.yaml")


def test_it_grades_new_works_and_each_descriptor_points_the_right_way(network):
    assert agreement(LEVELS[300:], network.predict(VALUES[300:])).accuracy > 0.9
    effects = network.scores(VALUES).std(axis=0) * np.sign(network.slopes)
    assert np.sign(effects[:3]).tolist() == [1, 1, -1]
    assert abs(effects[3:]).max() < abs(effects[:3]).min() / 3


def test_a_seed_gives_one_network(network):
    assert fit().slopes.tolist() == network.slopes.tolist() != fit(seed=1).slopes.tolist()


def torch_logits(parameters, values, variant):
    outputs = len(parameters) // 2 - 5
    slopes, biases, head_slopes, head_biases = parameters.split([5, 5, outputs, outputs])
    score = {"tanh": torch.tanh, "sigmoid": torch.sigmoid, "linear": torch.positive}[variant.score]
    total = score(torch.tensor(values) * slopes + biases).sum(dim=1, keepdim=True)
    return total * (head_slopes if variant.loss == "one-hot" else head_slopes.abs()) + head_biases


def test_torch_and_the_yaml_scorer_agree(network, tmp_path):
    rubric = saved(network, tmp_path)
    parameters = np.concatenate([network.slopes, network.biases, network.head_slopes, network.head_biases])
    logits = torch_logits(torch.tensor(parameters), VALUES, PAPER)
    assert rubric.level(CATALOGUED).tolist() == (logits.sigmoid() >= 0.5).cumprod(dim=1).sum(dim=1).tolist()
    assert rubric.points(CATALOGUED) == pytest.approx((1 + network.scores(VALUES)[:, :4]) / 2, abs=0.005)


def test_a_level_needs_every_level_below_it_and_the_yaml_stays_valid(network, tmp_path):
    skipping = RubricNet(
        np.ones(1), np.zeros(1), np.ones(3), np.array([-0.5, 0.5, -7]), PAPER, network.settings
    )
    assert skipping.predict(np.array([[-3.0], [0], [3]])).tolist() == [0, 0, 2]
    assert saved(skipping, tmp_path).starts == pytest.approx([0, 0.75, 0.76, 0.99])


def test_validation_works_are_left_out_of_the_scaler_and_the_gradient():
    values = VALUES[:300].copy()
    validation = np.arange(300) < 100
    values[validation, 4] = LEVELS[:100]
    assert (
        fit_rubricnet(values, LEVELS[:300], np.arange(300), level_count=4, validation=validation).slopes[4]
        == 0
    )


@pytest.mark.parametrize("score", ["tanh", "sigmoid", "linear"])
@pytest.mark.parametrize("loss", ["ordinal-mse", "ordinal-log", "one-hot"])
def test_the_gradient_is_torchs_of_the_textbook_loss(score, loss):
    random, outputs = np.random.default_rng(1), 4 if loss == "one-hot" else 3
    start, values, weights = (
        random.normal(size=10 + 2 * outputs),
        random.normal(size=(20, 5)),
        random.random(20),
    )
    parameters, levels = torch.tensor(start, requires_grad=True), torch.tensor(LEVELS[:20])
    logits = torch_logits(parameters, values, Variant(score, loss))
    reached, functions = (levels[:, None] > torch.arange(outputs)).double(), torch.nn.functional
    losses = {
        "one-hot": functions.cross_entropy(logits, levels, reduction="none") if outputs == 4 else None,
        "ordinal-log": functions.binary_cross_entropy_with_logits(logits, reached, reduction="none").sum(
            dim=1
        ),
        "ordinal-mse": functions.mse_loss(logits.sigmoid(), reached, reduction="none").sum(dim=1),
    }
    (losses[loss] @ torch.tensor(weights)).backward()
    ours = rubricnet.gradient(start[None], values.T[None], LEVELS[:20], weights[None], Variant(score, loss))
    assert ours[0] == pytest.approx(parameters.grad.numpy())


def test_a_seed_draws_what_it_draws_in_torch():
    ours, theirs = Draws(7), {"generator": torch.Generator().manual_seed(7)}
    weights = RANDOM.random(30).astype(np.float32)
    for count in (32, 100):
        assert ours.normal(count) == pytest.approx(torch.randn(count, **theirs).numpy(), abs=1e-5)
        assert ours.uniform(count).tolist() == torch.rand(count, **theirs).tolist()
        assert (
            ours.weighted(weights, count).tolist()
            == torch.multinomial(torch.tensor(weights), count, True, **theirs).tolist()
        )
