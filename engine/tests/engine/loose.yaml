# The example policy, but loose, as every policy of the first release is.
isolation: loose
members:
  dana: [admin, content]
  omar: [admin]
  priya: [subjects.find]

legal_bases:
  contract: Needed to serve the customer's account
  consent: The customer ticked the newsletter box
  accounts: The duty to keep accounting records

purposes:
  support: {basis: contract, description: Helping customers with their orders}
  quality: {basis: contract, description: Checking that our help was good, reads: [support]}
  marketing: {basis: consent, description: Telling customers about new products}
  billing: {basis: contract, description: Invoicing orders}
  credit: {basis: contract, description: Deciding who may pay later}

agents:
  - {name: helper, purposes: [support, quality, marketing]}
  - {name: bookkeeper, purposes: [billing], keep_for: 7y}
  - {name: scorer, purposes: [credit], decides_about_subject: true, owner: omar}

person_memory:
  - {agent: helper, purpose: support, reason: Customers should not have to repeat themselves}
  - {agent: bookkeeper, purpose: billing, reason: Each invoice builds on the earlier ones}

retention:
  jobs: 365d
  audit: forever
