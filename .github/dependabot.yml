version: 2
updates:
  - package-ecosystem: pip
    directory: /
    schedule:
      interval: monthly
    # The pins in requirements.txt move; a range in pyproject.toml only if it has to.
    versioning-strategy: increase-if-necessary
    groups:
      # We use private names of these (docs/architecture.md), so each gets a pull request apart.
      streamlit:
        patterns: [streamlit]
      numba:
        patterns: [numba, llvmlite]
      others:
        patterns: ["*"]
        exclude-patterns: [streamlit, numba, llvmlite]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
