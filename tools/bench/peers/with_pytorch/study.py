"""Trains and scores each model of a grid of ranks and seeds in turn, on data that is read once."""
import itertools

import torch
from data_files import LOADERS

from .models import examples_of, stepper, trainable


def prepare(settings):
    base, grid = settings["base"], settings["grid"]
    train, test = LOADERS[base["dataset"]]()
    z, y = examples_of(train, slice(base["trainLimit"]))
    scored = [examples_of(split, slice(base["testLimit"])) for split in (train, test)]
    accuracies = []
    for rank, seed in itertools.product(grid["rank"], grid["seed"]):
        torch.manual_seed(seed)
        forward, parameters = trainable({**base, "rank": None if rank == "full" else rank}, seed)
        step = stepper(forward, parameters, base)
        for _ in range(base["epochs"]):
            for rows in torch.randperm(len(y)).split(base["batchSize"]):
                step(z[rows], y[rows])
            with torch.inference_mode():
                accuracies += [(forward(images).argmax(1) == labels).float().mean() for images, labels in scored]
