"""Makes every model from the data folder."""

import argparse
import logging
import subprocess
from pathlib import Path

import torch

from .bridge import PROJECT
from .recipe import Recipe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with train/, raw/, labelled/ and eval/")
    data = parser.parse_args().data.resolve()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    torch.manual_seed(0)
    recipe = Recipe(data)
    recipe.deep(*recipe.student())
    recipe.write_held_out()
    for script in ("calibrate.ts", "calibrate-phrases.ts"):
        subprocess.run(["node", "--import", "tsx", f"training/{script}", data], cwd=PROJECT, check=True)


if __name__ == "__main__":
    main()
