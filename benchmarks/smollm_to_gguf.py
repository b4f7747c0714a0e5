"""Writes a SmolLM2 or SmolLM3 chat model as an 8-bit GGUF file that llama-server can serve.

pip install gguf huggingface_hub safetensors ml_dtypes
python benchmarks/smollm_to_gguf.py HuggingFaceTB/SmolLM3-3B model.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (lets NumPy read bfloat16)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open

SPLITTERS = {"llama": "smollm", "smollm3": "llama-bpe"}  # llama.cpp's name for how each cuts text into words


def add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    vocab = tokenizer["model"]["vocab"] | {one["content"]: one["id"] for one in tokenizer["added_tokens"]}
    special = {one["content"] for one in tokenizer["added_tokens"] if one["special"]}
    tokens = sorted(vocab, key=vocab.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(SPLITTERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    q8 = gguf.GGMLQuantizationType.Q8_0
    for part in sorted(folder.glob("*.safetensors")):
        with safe_open(part, framework="np") as weights:
            for key in weights.keys():  # noqa: SIM118, since it is not a dict
                data = weights.get_tensor(key).astype(np.float32)
                if count := heads.get(key.split(".")[-2]):
                    # llama.cpp rotates neighbouring pairs; the checkpoint stores two halves.
                    data = data.reshape(count, 2, -1, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
                name = names.get_name(key, try_suffixes=(".weight",))
                if data.ndim == 1:
                    writer.add_tensor(name, data)
                else:
                    writer.add_tensor(name, gguf.quantize(data, q8), raw_dtype=q8)


def main(model: str, target: str) -> None:
    folder = Path(snapshot_download(model, allow_patterns=["*.json", "*.txt", "*.jinja", "*.safetensors"]))
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    writer = gguf.GGUFWriter(target, config["model_type"])
    add_shape(writer, config)
    add_tokenizer(writer, folder, config)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
