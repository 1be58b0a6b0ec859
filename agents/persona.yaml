# The economics voter, who also knows politicians and firms by name. Extend it with a standpoint.
extends: economics
lexicons: [finance/entities, politics/entities, politics/roles]
