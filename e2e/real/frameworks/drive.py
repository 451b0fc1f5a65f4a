"""Usage: drive.py FRAMEWORK FOLDER. Runs a task, rewinds to its first read, and runs on again."""

import sys
from pathlib import Path

from after import Tools

TASK = "Add tea and jam to the list."
framework, folder = sys.argv[1:]
tools = Tools(Path(folder))

if framework == "langgraph":
    import with_langgraph

    graph = with_langgraph.make_agent("openai:scripted", tools.read, tools.write)
    thread = {"configurable": {"thread_id": "1"}}
    graph.invoke({"messages": TASK}, thread)
    history = graph.get_state_history(thread)
    graph.invoke(None, next(s.config for s in history if len(s.values["messages"]) == 3))
else:
    import with_openai_agents
    from agents import Runner

    agent = with_openai_agents.make_agent("scripted", tools.read, tools.write)
    Runner.run_sync(agent, Runner.run_sync(agent, TASK).to_input_list()[:3])
