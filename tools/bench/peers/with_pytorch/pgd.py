import functools

import torch
import torch.nn.functional as F
from networks import ccp

from .models import batch, weights_of


def box_of(clean, epsilon):
    return (clean - epsilon).clamp_(min=0), (clean + epsilon).clamp_(max=1)


def ascend(model, x, y, box, steps, step_size):
    for _ in range(steps):
        x = x.detach().requires_grad_()
        (gradient,) = torch.autograd.grad(F.cross_entropy(model(x), y, reduction="sum"), x)
        x = x.detach().add(gradient.sign_(), alpha=step_size).clamp_(*box)
    return x


def prepare(settings):
    network, threat = settings["network"], settings["threat"]
    model, (clean, y) = functools.partial(ccp, weights_of(network)), batch(network, settings["examples"])
    return lambda: ascend(model, clean, y, box_of(clean, threat["epsilon"]), threat["steps"], threat["stepSize"])
