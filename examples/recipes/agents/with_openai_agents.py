# pip install openai-agents
from collections.abc import Callable

from agents import Agent, function_tool


def make_agent(model: str, *tools: Callable[..., object]) -> Agent:
    """agent = make_agent("MODEL", tools.read, tools.write)"""
    return Agent("Assistant", model=model, tools=[function_tool(each) for each in tools])
