import torch
import torch.nn.functional as F
from r_polynet import r_polynet


def prepare(settings):
    recipe = settings["recipe"]
    model = r_polynet(settings["width"]).to(memory_format=torch.channels_last)
    optimizer = torch.optim.SGD(
        model.parameters(), lr=0.01, momentum=recipe["momentum"], weight_decay=recipe["weightDecay"], fused=True
    )
    x = torch.randn(recipe["batchSize"], 3, 32, 32).to(memory_format=torch.channels_last)
    y = torch.randint(10, (len(x),))

    def step():
        optimizer.zero_grad()
        F.cross_entropy(model(x), y, label_smoothing=recipe["labelSmoothing"]).backward()
        optimizer.step()

    return step
