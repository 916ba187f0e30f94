# Named by path, because macOS's make looks commands up on the PATH it was started with.
BIN := .venv/bin
NPM := cd clients/web && npm run --silent
SETUP := sh scripts/setup.sh
SCHEMA := $(BIN)/python -m reverie_protocol.schema
