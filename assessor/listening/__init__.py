"""How well a piece was played: evaluators, grammars and the verdict."""
