"""PGD, APGD, APGD-T against nine rivals, and Square. Each stage gets the examples that survived those before it."""
import functools

import torch
from networks import ccp

from .apgd import apgd
from .models import batch, weights_of
from .pgd import ascend, box_of
from .square import square


def stages_of(model, threat):
    epsilon = threat["epsilon"]

    def pgd(x, y):
        box = box_of(x, epsilon)
        start = (x + torch.empty_like(x).uniform_(-epsilon, epsilon)).clamp_(*box)
        return ascend(model, start, y, box, steps=40, step_size=epsilon / 30)

    def targeted(place, x, y):
        # The own class has the highest logit, or the example would have left.
        return apgd(model, x, y, epsilon, threat["steps"], model(x).argsort(1, descending=True)[:, place])

    parts = {
        "pgd": [pgd],
        "apgd": [lambda x, y: apgd(model, x, y, epsilon, threat["steps"])],
        "apgd-t": [functools.partial(targeted, place) for place in range(1, 10)],
        "square": [lambda x, y: square(model, x, y, epsilon, threat["queries"])],
    }
    return sum(parts.values(), []) if threat["attack"] == "ensemble" else parts[threat["attack"]]


def count_survivors(model, stages, x, y):
    for stage in stages:
        if len(y) > 0:
            right = model(stage(x, y)).argmax(1) == y
            x, y = x[right], y[right]
    return len(y)


def prepare(settings):
    network = settings["network"]
    model, (x, _) = functools.partial(ccp, weights_of(network)), batch(network, settings["examples"])
    stages, y = stages_of(model, settings["threat"]), model(x).argmax(1)

    def attack():
        assert count_survivors(model, stages, x, y) == len(y), "An example broke, so the attack did less than its whole work"

    return attack
