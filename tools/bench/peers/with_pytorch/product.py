import torch


def prepare(settings):
    a = torch.rand((settings["size"],) * 2, dtype=getattr(torch, settings["precision"]))
    out = torch.empty_like(a)
    return lambda: torch.mm(a, a, out=out)
