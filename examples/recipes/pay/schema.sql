CREATE TABLE IF NOT EXISTS payments (
  invoice TEXT PRIMARY KEY,
  cents INTEGER NOT NULL,
  started INTEGER NOT NULL DEFAULT (strftime('%s')),
  receipt TEXT -- NULL until the provider has answered
);
