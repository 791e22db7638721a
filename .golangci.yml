version: "2"

run:
  build-tags: [aws, browser]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # The design of docs/architecture.md. Tests may reach upward for real parts.
    depguard:
      rules:
        cli:
          files: ["**/internal/cli/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
        app:
          files: ["**/internal/app/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
        api:
          files: ["**/internal/api/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
        web:
          files: ["**/internal/web/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
        player:
          files: ["**/internal/player/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
            - pkg: github.com/pokeriq/pokeriq/internal/api
            - pkg: github.com/pokeriq/pokeriq/internal/web
            - pkg: github.com/pokeriq/pokeriq/internal/club
        club:
          files: ["**/internal/club/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
            - pkg: github.com/pokeriq/pokeriq/internal/api
            - pkg: github.com/pokeriq/pokeriq/internal/web
            - pkg: github.com/pokeriq/pokeriq/internal/player
        account:
          files: ["**/internal/account/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
            - pkg: github.com/pokeriq/pokeriq/internal/api
            - pkg: github.com/pokeriq/pokeriq/internal/web
            - pkg: github.com/pokeriq/pokeriq/internal/player
            - pkg: github.com/pokeriq/pokeriq/internal/club
        store:
          files: ["**/internal/store/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
            - pkg: github.com/pokeriq/pokeriq/internal/api
            - pkg: github.com/pokeriq/pokeriq/internal/web
            - pkg: github.com/pokeriq/pokeriq/internal/player
            - pkg: github.com/pokeriq/pokeriq/internal/club
            - pkg: github.com/pokeriq/pokeriq/internal/account
        base:
          files: ["**/internal/base/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/cmd
            - pkg: github.com/pokeriq/pokeriq/internal/cli
            - pkg: github.com/pokeriq/pokeriq/internal/app
            - pkg: github.com/pokeriq/pokeriq/internal/api
            - pkg: github.com/pokeriq/pokeriq/internal/web
            - pkg: github.com/pokeriq/pokeriq/internal/player
            - pkg: github.com/pokeriq/pokeriq/internal/club
            - pkg: github.com/pokeriq/pokeriq/internal/account
            - pkg: github.com/pokeriq/pokeriq/internal/store
        pure:
          files: ["**/internal/player/*/**", "**/internal/club/*/**", "**/internal/base/**", "!**/player/ledger/**", "!$test"]
          deny:
            - pkg: github.com/pokeriq/pokeriq/internal/account
            - pkg: github.com/pokeriq/pokeriq/internal/store
            - pkg: github.com/aws
            - pkg: net/http
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/pokeriq/pokeriq]
