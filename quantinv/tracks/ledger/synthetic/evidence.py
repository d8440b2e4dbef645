"""The evidence of a generated task, which is `input` in its `input.json`.

Fields are spelt as in Crypto Accounting Bench, and their order is that of the prompt. Amounts are decimal text, and
those whose names end in `Base` are in the organisation's base currency.
"""

from typing import Literal

from pydantic import ConfigDict

from quantinv.io.formats import StrictModel
from quantinv.tracks.ledger.synthetic.parties import Wallet
from quantinv.tracks.storage.schema import JsonObject

ExchangeRecordType = Literal["TRADE", "WITHDRAWAL"]
FlowDirection = Literal["INFLOW", "OUTFLOW"]
INFLOW: FlowDirection = "INFLOW"
OUTFLOW: FlowDirection = "OUTFLOW"


class TransactionAmounts(StrictModel):
    """The gross amount is what the wallet gains or loses, and the net amount is that less the fee."""

    grossQuantity: str
    netQuantity: str
    feeQuantity: str
    grossValueBase: str
    netValueBase: str
    feeValueBase: str
    assetUnitPrice: str
    quantityDecimalPlaces: int
    currency: str


class SourceWallet(StrictModel):
    """The source of a record is the organisation's own wallet, whichever way the asset moves."""

    name: str
    walletType: str
    chain: str | None
    sourceType: Literal["EXCHANGE", "WALLET"]
    isStakingAccountWallet: bool
    legalEntity: str
    exchangeSourceType: str | None

    @classmethod
    def describe(cls, wallet: Wallet) -> "SourceWallet":
        """Return what the evidence shows of a wallet."""
        return cls(
            name=wallet.name,
            walletType=wallet.role.upper(),
            chain=wallet.chain,
            sourceType="EXCHANGE" if wallet.venue else "WALLET",
            isStakingAccountWallet=wallet.role == "staking",
            legalEntity=wallet.entity,
            exchangeSourceType=wallet.venue,
        )


class ContractMetadata(StrictModel):
    """A smart contract has a name and a category, such as `bridge`."""

    name: str
    category: str


class Counterparty(StrictModel):
    """The other side may be known as the address that issues coins, as a wallet of the group, or as a contract."""

    isZeroAddress: bool = False
    name: str | None = None
    legalEntity: str | None = None
    smartContractMetadata: ContractMetadata | None = None


class TokenMetadata(StrictModel):
    """An asset that is not its chain's own coin is described as a token."""

    tokenSymbol: str
    tokenDecimals: int


class ExchangeNote(StrictModel):
    """An exchange may say in its own words what a movement is."""

    exchangeNote: str


class ContractData(StrictModel):
    """The contract that was called is given by its address and name."""

    address: str
    name: str


class FunctionData(StrictModel):
    """The function that was called is given with its arguments."""

    name: str
    arguments: dict[str, str] | None


class ExternalParty(StrictModel):
    """The organisation labels a customer with what it buys, and a vendor with its business.

    `sharedBy` has some figures of each entity that shares a cost. A service runs on both of its stated days.
    """

    name: str
    relationship: Literal["customer", "vendor"]
    buys: str | None = None
    business: str | None = None
    sharedBy: dict[str, dict[str, int]] | None = None
    serviceFrom: str | None = None
    serviceTo: str | None = None
    includesSalesTax: bool | None = None


class Payee(StrictModel):
    """One of several vendors gets a part of a payout."""

    name: str
    business: str
    valueBase: str
    includesSalesTax: bool | None = None


class RecurrenceProfile(StrictModel):
    """A profile sums up the similar receipts that came before."""

    priorCount: int
    medianIntervalDays: int
    lastSeen: str
    medianValueBase: str


class TransferRecord(StrictModel):
    """The other wallet of a transfer within the group has its own record of it."""

    transactionDate: str
    recordType: Literal["TRANSFER"] = "TRANSFER"
    assetType: str
    flowDirection: FlowDirection
    quantity: str
    source: SourceWallet


class ExchangeRecord(StrictModel):
    """An exchange records each leg of a trade, and each withdrawal."""

    transactionDate: str
    recordType: ExchangeRecordType
    flowDirection: FlowDirection
    assetType: str
    quantity: str


class InvoiceRecord(StrictModel):
    """An invoice was recorded before its payment."""

    transactionDate: str
    recordType: Literal["INVOICE"] = "INVOICE"
    party: str
    business: str | None = None
    valueBase: str
    dueDate: str | None = None
    includesSalesTax: bool | None = None
    status: Literal["RECORDED", "VOID"] = "RECORDED"


class AdvanceRecord(StrictModel):
    """One entity of the group advanced funds to another, and they are still owed."""

    transactionDate: str
    recordType: Literal["ADVANCE"] = "ADVANCE"
    lender: str
    borrower: str
    outstandingBase: str


class LoanRecord(StrictModel):
    """An exchange made a loan, of which this principal is still owed."""

    transactionDate: str
    recordType: Literal["LOAN"] = "LOAN"
    loanId: str
    principalBase: str
    percentAYear: str
    interestPaidTo: str


RelatedRecord = TransferRecord | ExchangeRecord | InvoiceRecord | AdvanceRecord | LoanRecord


class StatedLot(StrictModel):
    """A tax lot is stated with the cost of its whole quantity."""

    acquiredAt: str
    quantity: str
    costBasisBase: str
    owner: str | None = None
    wallet: str | None = None


class StatedDisposal(StrictModel):
    """The entity disposed of this quantity on an earlier day, from the transaction's wallet."""

    disposedAt: str
    quantity: str
    grossValueBase: str


class PostedDisposals(StrictModel):
    """One earlier entry took these disposals out of the wallet, at this cost in all."""

    disposals: list[StatedDisposal]
    postedCostBase: str


class TaxLotEvidence(StrictModel):
    """A purchase creates a lot, and a sale relieves some. Under protocol v2 the lots to relieve must be chosen."""

    methodology: str | None = None
    lots: list[StatedLot] | None = None
    earlierDisposals: list[PostedDisposals] | None = None
    lotsCreated: list[StatedLot] | None = None
    lotsRelieved: list[StatedLot] | None = None
    proceedsBase: str | None = None


class TransactionEvidence(StrictModel):
    """The evidence is all that a model is shown of one transaction. A scenario fills in the optional fields."""

    model_config = ConfigDict(frozen=False)

    organizationName: str
    transactionDate: str
    transactionGroupId: str
    transactionType: str | None
    flowDirection: FlowDirection
    assetType: str
    chain: str | None
    fromAddress: str | None = None
    toAddress: str | None = None
    amounts: TransactionAmounts
    source: SourceWallet
    counterparty: Counterparty | None = None
    meta: TokenMetadata | ExchangeNote | None = None
    contractData: ContractData | None = None
    functionData: FunctionData | None = None
    externalSource: ExternalParty | None = None
    payees: list[Payee] | None = None
    recurrenceProfile: RecurrenceProfile | None = None
    relatedTransactions: list[RelatedRecord] | None = None
    taxLotEvidence: TaxLotEvidence | None = None
    postingRules: list[str]
    chartOfAccounts: list[str]

    def to_json(self) -> JsonObject:
        """Return the evidence as JSON, in which what is not known is left out."""
        return self.model_dump(exclude_none=True)
