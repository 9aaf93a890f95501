"""Recall by meaning, with a small sentence model as the store's embedder.

It needs `pip install huggingface_hub numpy onnxruntime "tokenizers<0.23"`. The first run downloads the model.
"""

import tempfile
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer  # type: ignore[import-untyped]

import keepfor

POLICY = Path(__file__).resolve().parents[1] / "keepfor.yaml"
MODEL = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 256
NOTES = [
    "Is allergic to peanuts",
    "Rides a bicycle to the office",
    "Wants the invoice by post",
    "Has a beagle called Otto",
]


class MiniLM:
    """Turns texts into vectors of 384 numbers. It runs in this process, so no text leaves the machine."""

    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._tokenizer.no_padding()
        self._model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))

    def __call__(self, texts: list[str]) -> list[list[float]]:
        return [self._embed(text) for text in texts]

    def _embed(self, text: str) -> list[float]:
        """The mean of the tokens' vectors. Recall compares by cosine, so its length does not matter."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._model.run(["last_hidden_state"], inputs)[0][0]
        return [float(number) for number in tokens.mean(axis=0)]


def ask(kf: keepfor.Keepfor, question: str) -> None:
    with kf.job("helper", subject="alice@example.com", purpose="support") as job:
        print(question, [record.text for record in job.memory.recall(question, limit=1)])


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        with keepfor.open(data, policy=POLICY) as kf:
            with kf.job("helper", subject="alice@example.com", purpose="support") as job:
                for note in NOTES:
                    job.memory.write(note)
            # The question shares no word with its answer, so words alone find nothing.
            ask(kf, "Which food must she avoid?")

        with keepfor.open(data, embedder=MiniLM()) as kf:
            print("Embedded:", kf.acting_as("dana").memory.reembed(reason="The first model", missing_only=True))
            ask(kf, "Which food must she avoid?")

            # From now on, each write gets its embedding as it is made.
            with kf.job("helper", subject="alice@example.com", purpose="support") as job:
                job.memory.write("Plays the cello on Sundays")
            ask(kf, "Which musical instrument?")


if __name__ == "__main__":
    main()
