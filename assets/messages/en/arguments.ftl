### What is wrong with a command line.

arguments-bad = { $fault }; see --help
arguments-bad-with-tips = { $fault }; { $tips }; see --help
arguments-tip = tip: { $tip }

arguments-unexpected = unexpected argument '{ $argument }' found
arguments-unknown-command = unrecognized subcommand '{ $name }'
arguments-missing = the following required arguments were not provided: { $arguments }
arguments-repeated = the argument '{ $argument }' cannot be used multiple times
arguments-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
arguments-conflicts = the argument '{ $argument }' cannot be used with: { $spaced }
arguments-no-value = a value is required for '{ $argument }' but none was supplied{ $choices }
arguments-unknown-value = invalid value '{ $value }' for '{ $argument }'{ $choices }
arguments-bad-value = invalid value '{ $value }' for '{ $argument }': { $cause }
arguments-spare-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
arguments-choices = { " " }{ help-frame-choices }

arguments-similar-subcommands =
    { $count ->
        [one] a similar subcommand exists: '{ $names }'
       *[other] some similar subcommands exist: '{ $names }'
    }
arguments-similar-arguments =
    { $count ->
        [one] a similar argument exists: '{ $names }'
       *[other] some similar arguments exist: '{ $names }'
    }
arguments-similar-values =
    { $count ->
        [one] a similar value exists: '{ $names }'
       *[other] some similar values exist: '{ $names }'
    }
arguments-as-value = to pass '{ $word }' as a value, use '-- { $word }'

arguments-want-positive = give a whole number above 0
arguments-want-whole = it must be a whole number
arguments-want-headroom = it must be a whole percentage from 0 to 90
arguments-want-phrase = give a few words to look for, not only spaces or marks of emphasis
arguments-want-time = write it like 2026-04-01T09:00:00+09:00
