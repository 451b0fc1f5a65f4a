"""Usage: convert.py REPOSITORY REVISION OUT. Downloads a SmolLM3 model, and writes it as GGUF.

llama.cpp's own converter is in neither its conda package nor PyPI, and would bring PyTorch.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from huggingface_hub import hf_hub_download

BF16, Q8_0 = gguf.GGMLQuantizationType.BF16, gguf.GGMLQuantizationType.Q8_0
repository, revision, out = sys.argv[1:]


def download(name: str) -> Path:
    return Path(hf_hub_download(repository, name, revision=revision))


config = json.loads(download("config.json").read_bytes())
heads, kv_heads = config["num_attention_heads"], config["num_key_value_heads"]
writer = gguf.GGUFWriter(out, "smollm3")
writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(kv_heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

tokenizer = download("tokenizer.json")
words = json.loads(tokenizer.read_bytes())
added = {token["content"]: token for token in words["added_tokens"]}
ids: dict[str, int] = words["model"]["vocab"] | {word: token["id"] for word, token in added.items()}
tokens = sorted(ids, key=ids.__getitem__)
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smaug-bpe")
writer.add_token_list(tokens)
# A server hides control tokens, and <tool_call> must reach its parser.
kinds = {
    word: gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED
    for word, token in added.items()
}
writer.add_token_types([kinds.get(token, gguf.TokenType.NORMAL) for token in tokens])
writer.add_add_bos_token(False)
# SpecialVocab reads which token ends a reply from this file's folder.
download("tokenizer_config.json")
gguf.SpecialVocab(tokenizer.parent, load_merges=True).add_to_gguf(writer)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
index = json.loads(download("model.safetensors.index.json").read_bytes())
for shard in sorted(set(index["weight_map"].values())):
    for name, tensor in SafetensorsLocal(download(shard)).tensors.items():
        weights = gguf.dequantize(np.array(tensor.mmap_bytes()), BF16).reshape(tensor.shape)
        # Transformers pairs up the two halves of a head, and llama.cpp pairs neighbours.
        if count := {"q_proj": heads, "k_proj": kv_heads}.get(name.split(".")[-2]):
            halves = weights.reshape(count, 2, -1, tensor.shape[1])
            weights = halves.swapaxes(1, 2).reshape(tensor.shape)
        target = names[name.removesuffix(".weight")] + ".weight"
        if weights.ndim == 1:
            writer.add_tensor(target, weights)
        else:
            writer.add_tensor(target, gguf.quantize(weights, Q8_0), raw_dtype=Q8_0)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
