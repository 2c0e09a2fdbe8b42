"""Run by `models.schema`, on a connection that already holds the lock and the transaction."""

from alembic import context

from models.tables import GameRow

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=GameRow.metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
