"""Fully connected polynomials, and their training step."""
import functools

import networks, numpy as np, torch
import torch.nn.functional as F


def weights_of(network, trainable=False, seed=0):
    tensor = lambda array: torch.tensor(array, requires_grad=trainable)
    factors, head, bias = networks.initial_weights(network, seed)
    return [[tensor(matrix) for matrix in chain] for chain in factors], tensor(head), tensor(bias)


def batch(network, size):
    return map(torch.tensor, networks.batch(network, size))


def with_rank_dropout(keep):
    def project(chain, z):
        components = z @ chain[0]
        # Faster than F.dropout.
        return (components * torch.rand_like(components).lt_(keep).div_(keep)) @ chain[1]

    return project


def trainable(network, seed=0):
    """The forward pass in training, and its parameters."""
    weights = weights_of(network, trainable=True, seed=seed)
    parameters = [matrix for chain in weights[0] for matrix in chain] + list(weights[1:])
    if network.get("model") == "ncp":
        mixers, offsets = networks.ncp_weights(network, seed)
        tensors = lambda arrays: [torch.tensor(array, requires_grad=True) for array in arrays]
        mixers, offsets = tensors(mixers), [tensors(pair) for pair in offsets]
        forward = functools.partial(networks.ncp, weights, mixers, offsets, affine=torch.addmm)
        return forward, parameters + mixers + sum(offsets, [])
    project = with_rank_dropout(network["keep"]) if "keep" in network else networks.project
    return functools.partial(networks.ccp, weights, project=project), parameters


def stepper(forward, parameters, recipe):
    """A function that takes one step on a batch."""
    shared = {"lr": 1e-3, "weight_decay": recipe["weightDecay"], "fused": True}
    if recipe["optimizer"] == "adamw":
        optimizer = torch.optim.AdamW(parameters, betas=(recipe["momentum"], 0.999), **shared)
    else:
        optimizer = torch.optim.SGD(parameters, momentum=recipe["momentum"], **shared)

    def step(z, y):
        optimizer.zero_grad()
        F.cross_entropy(forward(z), y, label_smoothing=recipe["labelSmoothing"]).backward()
        torch.nn.utils.clip_grad_norm_(parameters, recipe["clipNorm"])
        optimizer.step()

    return step


def examples_of(split, rows):
    """Some rows of a data set, with pixels on [0, 1]."""
    images, labels = split
    return torch.from_numpy(images[rows] / np.float32(255)), torch.from_numpy(labels[rows])
