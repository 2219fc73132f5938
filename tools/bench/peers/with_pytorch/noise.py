import torch


def prepare(settings):
    images = torch.randint(256, settings["shape"], dtype=torch.uint8).flatten(1)

    def noisy():
        x = images.float().div_(255)
        # Two plain reductions are faster than `std`.
        variance = torch.linalg.vector_norm(x, dim=1, keepdim=True) ** 2 / x.shape[1] - x.mean(1, keepdim=True) ** 2
        return x.addcmul_(torch.randn_like(x), (variance.clamp_(min=0) / settings["snr"]).sqrt_()).clamp_(0, 1)

    return noisy
