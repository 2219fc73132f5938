"""The Square attack in L∞ (Andriushchenko et al., 2020) on flat, square, grey images."""
import math, random

import torch

from .pgd import box_of

HALVINGS = (10, 50, 200, 500, 1000, 2000, 4000, 6000, 8000)


def margin_of(logits, y):
    return logits.gather(1, y[:, None])[:, 0] - logits.scatter(1, y[:, None], -torch.inf).amax(1)


@torch.no_grad()
def square(model, clean, y, epsilon, queries):
    """As in AutoAttack, the examples share each query's place, which makes it a slice."""
    size = math.isqrt(clean.shape[1])
    low, high = box_of(clean.view(-1, size, size), epsilon)
    best = torch.where(torch.rand(len(y), 1, size) < 0.5, low, high)
    result, row, margin = best.clone(), torch.arange(len(y)), margin_of(model(best.flatten(1)), y)
    for query in range(1, queries):
        if (margin < 0).any():
            result[row] = best
            best, low, high, y, row, margin = (values[margin >= 0] for values in (best, low, high, y, row, margin))
            if len(row) == 0:
                break
        side = max(1, round(size * math.sqrt(0.8 / 2 ** sum(at < query for at in HALVINGS))))
        top, left = (random.randrange(size - side + 1) for _ in range(2))
        patch = (slice(None), slice(top, top + side), slice(left, left + side))
        before = best[patch].clone()
        best[patch] = torch.where(torch.rand(len(y), 1, 1) < 0.5, low[patch], high[patch])
        tried = margin_of(model(best.flatten(1)), y)
        best[patch] = torch.where((tried < margin)[:, None, None], best[patch], before)
        margin = margin.minimum(tried)
    result[row] = best
    return result.flatten(1)
