# pip install langchain langchain-openai
from collections.abc import Callable
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import ToolErrorMiddleware
from langgraph.checkpoint.memory import InMemorySaver


def make_agent(model: str, *tools: Callable[..., object]) -> Any:
    """agent = make_agent("openai:MODEL", tools.read, tools.write)"""
    tell_model = ToolErrorMiddleware(lambda error, _: repr(error))  # or a bad name ends the run
    return create_agent(model, tools, middleware=[tell_model], checkpointer=InMemorySaver())
