# yaml-language-server: $schema=../../../docs/policy.schema.json
isolation: strict

members:
  dana: [admin]
  omar: []

legal_bases:
  contract: Needed to serve the customer's account

purposes:
  support: {basis: contract, description: Helping customers with their orders}
  quality: {basis: contract, description: Checking that our help was good, reads: [support]}

agents:
  - {name: helper, purposes: [support, quality]}

person_memory:
  - {agent: helper, purpose: support, reason: Customers should not have to repeat themselves}
  - {agent: helper, purpose: quality, reason: The nightly summary is made from what customers said}

retention:
  jobs: 365d
  audit: forever
