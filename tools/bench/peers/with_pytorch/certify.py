"""The interval and first-order bounds of a full-rank CCP, with the allowance for float32 rounding that PolyNet makes.

An interval is a centre and a radius. All degrees read the same input, so their matrices stand side by side.
"""
import torch

from .models import batch, weights_of
from .pgd import box_of


def weigh(rows, values):
    return torch.bmm(rows, values[:, :, None])[:, :, 0]


def interval_state(factors, rounding):
    (centre, radius, _), *later = factors
    for h, h_radius, _ in later:
        radius = radius + rounding * (centre.abs() + radius)
        ends = torch.stack([a * b for a in (h - h_radius, h + h_radius) for b in (centre - radius, centre + radius)])
        low, high = ends.amin(0), ends.amax(0)
        centre, radius = (low + high) / 2, (high - low) / 2
    return centre, radius


def first_order_states(factors, rounding):
    """The last state; and for each degree the state before it, and a bound on its change beyond the linear terms."""
    (centre, radius, error), *later = factors
    before, remainders = [torch.ones_like(centre)], [error]
    for h, h_radius, error in later:
        slip = rounding * (centre.abs() + radius)
        radius = radius + slip
        reach = centre.abs() + radius
        before.append(centre)
        remainders.append(error * reach + slip * (h.abs() + h_radius) + h_radius * radius)
        centre, radius = h * centre, h_radius * reach + h.abs() * radius
    return centre, radius, before, remainders


def bounder(weights):
    """A function that gives the interval bound and the better bound on each margin, and the logits."""
    chains, head, bias = weights
    u, (width, _) = torch.cat([matrix for (matrix,) in chains], 1), head.shape
    magnitudes, rounding = u.abs(), (max(len(u), width) + 8) * 2**-23
    skip = (torch.arange(u.shape[1]) >= width).float()

    def margins(x, y, epsilon):
        low, high = box_of(x, epsilon)
        z, z_radius = (low + high) / 2, (high - low) / 2
        error = rounding * torch.addmm(skip, z.abs() + z_radius, magnitudes)
        parts = torch.addmm(skip, z, u), torch.addmm(error, z_radius, magnitudes), error
        factors = list(zip(*(part.split(width, 1) for part in parts)))
        rows, offsets = head.T[y][:, None] - head.T, bias[y][:, None] - bias
        sizes = rows.abs()

        def at_centre(centre, radius):
            slip = rounding * torch.addmm(bias.abs(), centre.abs() + radius, head.abs())
            return weigh(rows, centre) + offsets - slip - slip.gather(1, y[:, None])

        centre, radius = interval_state(factors, rounding)
        interval = at_centre(centre, radius) - weigh(sizes, radius)

        centre, radius, before, remainders = first_order_states(factors, rounding)
        # The gradient on a degree's state is the margin's row times the product of the later factors.
        later, remainder, to_factors = torch.ones_like(centre), 0, []
        for (h, _, _), state, rest in reversed(list(zip(factors, before, remainders))):
            remainder = remainder + later.abs() * rest
            to_factors.insert(0, later * state)
            later = later * h
        gradient = (rows[:, :, None] * torch.stack(to_factors, 1)[:, None]).flatten(2) @ u.T
        first_order = at_centre(centre, radius) - weigh(sizes, remainder) - weigh(gradient.abs_(), z_radius)

        logits = torch.addmm(bias, torch.addmm(skip, x, u).unflatten(1, (-1, width)).prod(1), head)
        return interval, interval.fmax(first_order), logits

    return margins


def prepare(settings):
    weights, (images, labels) = weights_of(settings["network"]), batch(settings["network"], settings["examples"])

    @torch.inference_mode()
    def certify():
        margins, counts = bounder(weights), []
        for x, y in zip(images.split(settings["batchSize"]), labels.split(settings["batchSize"])):
            *bounds, logits = margins(x, y, settings["epsilon"])
            proved = [(bound.scatter(1, y[:, None], 1) > 0).all(1).sum() for bound in bounds]
            counts.append([*proved, (logits.argmax(1) == y).sum()])
        return counts

    return certify
