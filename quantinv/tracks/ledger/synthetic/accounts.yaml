# The kinds of account in a chart. Each organisation draws one of a kind's names and one of its scopes, and has an
# account for every combination of the scope's values. `class` is the first digit of the number.
wallet: { class: 1, names: [Digital Assets, Crypto Holdings, Tokens Held], scopes: [[wallet, asset], [entity, asset], [wallet]] }
staked: { class: 1, names: [Staked Assets, Tokens Delegated], scopes: [[stakeable], [entity], [entity, stakeable]] }
accrued_rewards: { class: 1, names: [Accrued Staking Rewards, Staking Rewards Receivable], scopes: [[stakeable], [entity]] }
transit: { class: 1, names: [Transfers in Transit, Internal Transfer Clearing], scopes: [[asset], [entity]] }
bridge: { class: 1, names: [Bridge in Transit, Bridge Clearing], scopes: [[chain], [entity]] }
collateral: { class: 1, names: [Collateral Pledged, Margin Posted], scopes: [[venue], [entity]] }
swap_clearing: { class: 1, names: [Swap Clearing, Trade Settlement Clearing], scopes: [[venue], [entity]] }
receivable: { class: 1, names: [Accounts Receivable, Trade Debtors], scopes: [[customer], [entity]] }
due_from: { class: 1, names: [Due from, Intercompany Receivable], scopes: [[other, books]] }
current: { class: 1, names: [Intercompany Current Account, Group Current Account], scopes: [[other, books]] }
investment: { class: 1, names: [Investment in Subsidiary, Shares in Group Undertaking], scopes: [[subsidiary]] }
due_to: { class: 2, names: [Due to, Intercompany Payable], scopes: [[other, books]] }
payable: { class: 2, names: [Accounts Payable, Trade Creditors], scopes: [[vendor], [entity]] }
loan: { class: 2, names: [Loans Payable, Borrowings], scopes: [[venue], [entity]] }
contributed: { class: 3, names: [Contributed Capital, Capital from Parent], scopes: [[subsidiary_books]] }
staking_income: { class: 4, names: [Staking Income, Validator Rewards], scopes: [[stakeable], [entity]] }
interest_income: { class: 4, names: [Interest Income, Lending Yield], scopes: [[protocol], [entity]] }
airdrop: { class: 4, names: [Airdrop Income, Token Grants Received], scopes: [[asset], [entity]] }
subscription: { class: 4, names: [Subscription Revenue, Recurring Revenue], scopes: [[entity]] }
services: { class: 4, names: [Project Revenue, Consulting Revenue], scopes: [[entity]] }
funding_income: { class: 4, names: [Funding Received, Perpetual Funding Income], scopes: [[venue], [entity]] }
funding_net: { class: 4, names: [Net Funding, Net Perpetual Funding], scopes: [[venue], [entity]] }
trading_gain: { class: 4, names: [Derivative Trading Gains, Futures Profits], scopes: [[venue], [entity]] }
gain: { class: 4, names: [Realised Gains, Gain on Disposal], scopes: [[traded], [entity]] }
gain_net: { class: 4, names: [Net Realised Result, Net Gain or Loss on Disposal], scopes: [[traded], [entity]] }
gain_short: { class: 4, names: [Short-Term Capital Gain or Loss, Disposal Result Short-Term], scopes: [[traded], [entity]] }
gain_long: { class: 4, names: [Long-Term Capital Gain or Loss, Disposal Result Long-Term], scopes: [[traded], [entity]] }
loss: { class: 5, names: [Realised Losses, Loss on Disposal], scopes: [[traded], [entity]] }
trading_loss: { class: 5, names: [Derivative Trading Losses, Futures Losses], scopes: [[venue], [entity]] }
funding_expense: { class: 5, names: [Funding Paid, Perpetual Funding Expense], scopes: [[venue], [entity]] }
network_fee: { class: 5, names: [Network Fees, Gas and Miner Fees], scopes: [[chain], [entity]] }
trading_fee: { class: 5, names: [Trading Fees, Exchange Commissions], scopes: [[venue], [entity]] }
withdrawal_fee: { class: 5, names: [Withdrawal Fees, Exchange Withdrawal Charges], scopes: [[venue], [entity]] }
hosting: { class: 6, names: [Cloud Hosting, Servers and Infrastructure], scopes: [[entity]] }
legal: { class: 6, names: [Legal Fees, Legal Advice], scopes: [[entity]] }
audit: { class: 6, names: [Financial Audit Fees, Statutory Audit], scopes: [[entity]] }
security: { class: 6, names: [Code Security Reviews, Smart Contract Security], scopes: [[entity]] }
marketing: { class: 6, names: [Marketing, Advertising and Promotion], scopes: [[entity]] }
data: { class: 6, names: [Market Data, Price Feeds and Data], scopes: [[entity]] }

# Most of these are near misses. Only protocol v2 posts to a few: deferred, accrued, tax, other_income and
# interest_expense.
impairment: { class: 1, names: [Digital Asset Impairment Reserve, Crypto Valuation Allowance], scopes: [[asset]] }
bank: { class: 1, names: [Cash at Bank, Bank Deposits], scopes: [[entity]] }
prepaid_fee: { class: 1, names: [Prepaid Network Fees, Gas Fee Float], scopes: [[chain]] }
loan_made: { class: 1, names: [Loans Receivable, Loans Made], scopes: [[protocol], [entity]] }
suspense: { class: 1, names: [Suspense, Unidentified Transfers], scopes: [[entity]] }
deposit: { class: 2, names: [Customer Deposits, Client Withdrawals Pending], scopes: [[asset], [entity]] }
deferred: { class: 2, names: [Deferred Revenue, Income in Advance], scopes: [[customer], [entity]] }
accrued: { class: 2, names: [Accrued Expenses, Accruals], scopes: [[entity]] }
tax: { class: 2, names: [Sales Tax Payable, VAT Control], scopes: [[entity]] }
retained: { class: 3, names: [Retained Earnings, Profit and Loss Reserve], scopes: [[entity]] }
unrealised_gain: { class: 4, names: [Unrealised Gains, Fair Value Gains], scopes: [[asset]] }
group_revenue: { class: 4, names: [Intercompany Revenue, Management Fees Charged], scopes: [[other, books]] }
rebate: { class: 4, names: [Trading Fee Rebates, Maker Rebates], scopes: [[venue], [entity]] }
other_income: { class: 4, names: [Other Income, Sundry Income], scopes: [[entity]] }
unrealised_loss: { class: 5, names: [Unrealised Losses, Fair Value Losses], scopes: [[asset]] }
slashing: { class: 5, names: [Staking Penalties, Slashing Losses], scopes: [[stakeable], [entity]] }
swap_cost: { class: 5, names: [Swap Slippage, Price Impact of Swaps], scopes: [[traded], [entity]] }
bridge_fee: { class: 5, names: [Bridge Fees, Cross-Chain Fees], scopes: [[chain]] }
interest_expense: { class: 5, names: [Interest Expense, Loan Interest], scopes: [[venue], [entity]] }
bank_fee: { class: 6, names: [Bank Fees, Bank Charges], scopes: [[entity]] }
salaries: { class: 6, names: [Salaries, Wages and Payroll], scopes: [[entity]] }
rent: { class: 6, names: [Rent, Office Costs], scopes: [[entity]] }
travel: { class: 6, names: [Travel, Travel and Subsistence], scopes: [[entity]] }
insurance: { class: 6, names: [Insurance, Custody Insurance], scopes: [[entity]] }
