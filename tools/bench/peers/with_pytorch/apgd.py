"""Auto-PGD in L∞ (Croce and Hein, 2020), on a whole batch. An example leaves as soon as it is misclassified."""
import types

import torch
import torch.nn.functional as F

from .pgd import box_of


def windows_of(steps):
    """The length of the window that ends at each checkpoint."""
    window, shrink, least = (max(1, int(share * steps)) for share in (0.22, 0.03, 0.06))
    found, at = {}, window
    while at <= steps:
        found[at] = window
        window = max(least, window - shrink)
        at += window
    return found


def targeted_ratio(logits, y, rival):
    top = logits.topk(4).values
    lead = logits.gather(1, rival[:, None]) - logits.gather(1, y[:, None])
    return lead[:, 0] / (top[:, 0] - (top[:, 2] + top[:, 3]) / 2 + 1e-12)


def keep_rows(state, rows):
    return types.SimpleNamespace(**{name: value[rows] for name, value in vars(state).items()})


def reconsider(s, window):
    """Halves the step of the examples that have stalled, and sends them back to their best point."""
    s.halved = (s.rises <= 0.75 * window) | (~s.halved & (s.best_loss <= s.checked_loss))
    back = s.halved[:, None]
    s.x, s.direction = torch.where(back, s.best, s.x), torch.where(back, s.best_direction, s.direction)
    s.size = torch.where(back, s.size / 2, s.size)
    s.rises, s.checked_loss = torch.zeros_like(s.rises), s.best_loss


def apgd(model, clean, y, epsilon, steps, rival=None):
    (low, high), count, windows = box_of(clean, epsilon), len(y), windows_of(steps)
    noise = torch.empty_like(clean).uniform_(-1, 1)
    x = (clean + epsilon * noise / noise.abs().amax(1, keepdim=True)).clamp_(low, high)
    each = lambda value: torch.full((count,), value)
    s = types.SimpleNamespace(
        row=torch.arange(count), y=y, rival=y if rival is None else rival, low=low, high=high,
        x=x, previous=x, size=each(2 * epsilon)[:, None], last_loss=each(torch.inf), rises=each(0), halved=each(True),
        best=x.clone(), best_direction=torch.zeros_like(x), best_loss=each(-torch.inf),
    )
    result = clean.clone()
    for taken in range(steps + 1):
        at = s.x.detach().requires_grad_()
        logits = model(at)
        loss = F.cross_entropy(logits, s.y, reduction="none") if rival is None else targeted_ratio(logits, s.y, s.rival)
        s.direction, s.loss = torch.autograd.grad(loss.sum(), at)[0].sign_(), loss.detach()
        broken = logits.argmax(1) != s.y
        if broken.any():
            result[s.row[broken]] = s.x[broken]
            s = keep_rows(s, ~broken)
            if len(s.row) == 0:
                break
        better = (s.loss > s.best_loss).nonzero()[:, 0]
        s.best.index_copy_(0, better, s.x.index_select(0, better))
        s.best_direction.index_copy_(0, better, s.direction.index_select(0, better))
        s.rises, s.last_loss, s.best_loss = s.rises + (s.loss > s.last_loss), s.loss, s.best_loss.maximum(s.loss)
        if taken == 0:
            s.checked_loss = s.loss
        if taken in windows:
            reconsider(s, windows[taken])
        plain = torch.addcmul(s.x, s.size, s.direction).clamp_(s.low, s.high)
        # x + ¾(plain − x) + ¼(x − previous)
        ahead = plain.lerp_(2 * s.x - s.previous, 0.25).clamp_(s.low, s.high) if taken else plain
        s.previous, s.x = s.x, ahead
    result[s.row] = s.best
    return result
