# yaml-language-server: $schema=../../../docs/policy.schema.json
isolation: strict

members:
  dana: [admin]
  omar: []

controller:
  name: Example Cycles
  contact: privacy@example.com
  rights: You can correct or delete what we remember on the page for your data, and complain to a supervisory authority.

legal_bases:
  contract: Needed to serve the customer's account
  consent: The customer agreed on the page for their data

purposes:
  support: {basis: contract, description: Helping customers with their orders}
  quality: {basis: contract, description: Checking that our help was good, reads: [support]}
  marketing: {basis: consent, description: Sending offers, consent: required}

agents:
  - {name: helper, purposes: [support, quality, marketing]}

person_memory:
  - {agent: helper, purpose: support, reason: Customers should not have to repeat themselves}
  - {agent: helper, purpose: quality, reason: The nightly summary is made from what customers said}
  - {agent: helper, purpose: marketing, reason: Offers should fit what a customer likes}

retention:
  jobs: 365d
  audit: forever
