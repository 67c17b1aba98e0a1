# Finds the cheapest flight on the travel site of the tests, and fills in the booking up to payment.
steps:
  - browse: ${site}
  - if: The "Only necessary" button is shown
    then: [Click Only necessary]
  - enter: {From: Lisbon}
  - Click "Lisbon (LIS)"
  - enter: {To: Oslo}
  - Click "Oslo (OSL)"
  - Click Departure date
  - repeat_until: The page says "March 2027"
    steps: [Click Next month]
  - Click 14
  - Click Search
  - pick: {from: the list, by: lowest price, into: flight}
  - enter:
      Full name: ${name}
      Email: ${email}
      Passport number: ${passport}
  - choose: {what: Seat, option: Window}
  - Click Continue
  - wait_for: The page says "Almost there"
  - read: {what: the booking reference, into: reference}
  - stop_before: Pay now
