# The factors that generated tasks are made of, by family. `FactorTemplate` in signals.py describes the keys.
trend:
  - names: [momentum, past_return, drift]
    plantable: true
    code: change(close, {n})
    n: [10, 60]
    comparison: ">"
    thresholds: [0.005, 0.02, 0.04]
    broad: true
    words:
      - the simple return over the last {n} days
      - today's close divided by the close {n} days earlier, minus 1
      - the fraction by which the close has risen since {n} days ago (negative after a fall)
  - names: [gap, above_average, premium]
    plantable: true
    code: close[-1] / sma(close, {n}) - 1
    n: [15, 60]
    comparison: ">"
    thresholds: [0.0, 0.01, 0.02]
    broad: true
    words:
      - the close divided by its {n}-day simple moving average, minus 1
      - how far today's close lies above the mean of the last {n} closes, as a fraction of that mean
  - names: [spread, crossover, fast_over_slow]
    code: sma(close, {m}) / sma(close, {n}) - 1
    m: [4, 15]
    n: [25, 60]
    comparison: ">"
    thresholds: [0.0, 0.005, 0.015]
    broad: true
    words:
      - the {m}-day simple average of the close over the {n}-day one, minus 1
      - the mean of the last {m} closes minus the mean of the last {n}, divided by the latter
  - names: [ema_spread, impulse, smooth_trend]
    code: (ema(close, {m}) - ema(close, {n})) / close[-1]
    m: [5, 14]
    n: [20, 50]
    comparison: ">"
    thresholds: [0.0, 0.005, 0.01]
    broad: true
    words:
      - the {m}-day exponential average of the close minus the {n}-day one, divided by today's close
      - the difference between a fast ({m}-day) and a slow ({n}-day) EMA of the close, as a fraction of the latest close
  - names: [breakout, new_high, clearance]
    code: close[-1] / max(close[-{n} - 1:-1]) - 1
    n: [10, 40]
    comparison: ">"
    thresholds: [-0.04, -0.02, -0.005]
    words:
      - today's close over the highest of the {n} closes before today, minus 1
      - the fraction by which the close exceeds the top close of the previous {n} days, today not counted
  - names: [efficiency, straightness, trend_quality]
    plantable: true
    code: ratio(close[-1] - lag(close, {n}), sum(abs(close[i] - close[i - 1]) for i in range(-{n}, 0)))
    n: [10, 30]
    comparison: ">"
    thresholds: [0.1, 0.2, 0.3]
    words:
      - the signed change in the close over {n} days, divided by the sum of the absolute one-day price changes in those days
      - net distance over path length, that is, today's close minus the close {n} days ago, over the summed sizes of the last {n} daily price moves
  - names: [up_days, hit_rate, persistence]
    code: sum(r > 0 for r in returns(close, {n})) / {n}
    n: [10, 40]
    comparison: ">"
    thresholds: [0.49, 0.53, 0.57]
    words:
      - the share of the last {n} days on which the close was strictly above the one before
      - the number of positive daily returns among the last {n}, divided by {n}
  - names: [channel, range_place, channel_position]
    plantable: true
    code: ratio(close[-1] - lowest(low, {n}), highest(high, {n}) - lowest(low, {n}))
    n: [15, 55]
    comparison: ">"
    thresholds: [0.55, 0.65, 0.75]
    words:
      - where the close sits between the lowest low (0) and the highest high (1) of the last {n} days
      - the close minus the {n}-day lowest low, divided by the {n}-day highest high minus that low
reversal:
  - names: [stretch, z, standard_score]
    plantable: true
    code: zscore(close, {n})
    n: [8, 25]
    comparison: "<"
    thresholds: [-1.2, -0.8, -0.5]
    words:
      - the z-score of the close within its last {n} values
      - the close minus its {n}-day mean, in population standard deviations of those closes
  - names: [strength, rsi_level, oscillator]
    code: rsi(close, {n})
    n: [3, 10]
    comparison: "<"
    thresholds: [35.0, 40.0, 45.0]
    words:
      - Wilder's {n}-day RSI of the close
      - the relative strength index of closing prices, with a period of {n}
  - names: [dip, recent_move, pullback]
    code: change(close, {n})
    n: [2, 7]
    comparison: "<"
    thresholds: [-0.03, -0.02, -0.01]
    broad: true
    words:
      - the return of the close over {n} days
      - the latest close relative to the one {n} days back, minus 1
  - names: [drawdown, off_peak, discount]
    plantable: true
    code: close[-1] / highest(close, {n}) - 1
    n: [10, 30]
    comparison: "<"
    thresholds: [-0.08, -0.06, -0.04]
    words:
      - the close over the highest of the last {n} closes, minus 1, so never positive
      - the fall from the {n}-day peak close (today included), as a negative fraction of the peak
  - names: [rebound, off_trough, lift]
    plantable: true
    code: close[-1] / lowest(close, {n}) - 1
    n: [5, 15]
    comparison: "<"
    thresholds: [0.01, 0.02, 0.04]
    broad: true
    words:
      - how far the close is above the lowest of the last {n} closes, as a fraction of that lowest close
      - today's close divided by the minimum close of the last {n} days, today included, minus 1
  - names: [worst_day, shock, sharpest_fall]
    code: min(returns(close, {n}))
    n: [3, 8]
    comparison: "<"
    thresholds: [-0.04, -0.03, -0.02]
    words:
      - the lowest of the last {n} daily returns
      - the worst one-day simple return in the last {n} days
  - names: [bar_strength, close_in_range, finish]
    code: sum(ratio(close[i] - low[i], high[i] - low[i]) for i in range(-{n}, 0)) / {n}
    n: [2, 5]
    comparison: "<"
    thresholds: [0.351, 0.401, 0.451]
    words:
      - the mean, over the last {n} days, of (close - low) / (high - low)
      - each day's close as a place between its low (0) and its high (1), averaged over the last {n} days
volatility:
  - names: [risk, realised, sigma]
    plantable: true
    code: volatility(close, {n})
    n: [10, 40]
    comparison: "<"
    thresholds: [0.022, 0.026, 0.03]
    broad: true
    words:
      - the population standard deviation of the last {n} daily returns, not annualised
      - the {n}-day daily volatility of the close
  - names: [calm, vol_ratio, compression]
    code: ratio(volatility(close, {m}), volatility(close, {n}))
    m: [5, 12]
    n: [25, 50]
    comparison: "<"
    thresholds: [0.8, 0.9, 1.0]
    broad: true
    words:
      - the {m}-day volatility of daily returns divided by the {n}-day one
      - recent over usual risk, each a population standard deviation of daily returns, of the last {m} and the last {n} days
  - names: [bandwidth, squeeze, dispersion]
    code: std(close, {n}) / sma(close, {n})
    n: [12, 30]
    comparison: "<"
    thresholds: [0.03, 0.04, 0.05]
    words:
      - the population standard deviation of the last {n} closes divided by their mean
      - the coefficient of variation of the close over {n} days, with the population standard deviation
  - names: [downside, bad_variance, loss_share]
    plantable: true
    code: ratio(sum(r * r for r in returns(close, {n}) if r < 0), sum(r * r for r in returns(close, {n})))
    n: [10, 30]
    comparison: "<"
    thresholds: [0.4, 0.45, 0.5]
    words:
      - the sum of the squared negative returns among the last {n} daily returns, over the sum of all {n} squared
      - the share of the last {n} days' summed squared returns that comes from the losing days
  - names: [jump, biggest_move, tail]
    plantable: true
    code: max(abs(r) for r in returns(close, {n}))
    n: [5, 15]
    comparison: "<"
    thresholds: [0.04, 0.05, 0.06]
    broad: true
    words:
      - the largest absolute daily return of the last {n} days
      - the size of the biggest one-day simple return, up or down, in {n} days
  - names: [true_range, atr_share, choppiness]
    code: atr(high, low, close, {n}) / close[-1]
    n: [7, 25]
    comparison: "<"
    thresholds: [0.035, 0.045, 0.055]
    words:
      - the {n}-day average true range divided by today's close
      - the plain mean of the last {n} true ranges, as a fraction of the latest close
volume:
  - names: [relative_volume, activity, interest]
    code: ratio(volume[-1], sma(volume, {n}))
    n: [10, 40]
    comparison: ">"
    thresholds: [1.05, 1.15, 1.3]
    words:
      - today's volume divided by the mean volume of the last {n} days, today included
      - the latest volume as a multiple of its {n}-day simple average
  - names: [volume_trend, participation, crowding]
    code: ratio(sma(volume, {m}), sma(volume, {n})) - 1
    m: [3, 10]
    n: [20, 60]
    comparison: ">"
    thresholds: [0.0, 0.05, 0.1]
    words:
      - the {m}-day mean volume over the {n}-day mean volume, minus 1
      - the fraction by which the average volume of the last {m} days exceeds that of the last {n}
  - names: [vwap_gap, above_cost, holders_gain]
    plantable: true
    code: ratio(close[-1] * sum(volume[-{n}:]), sum(close[i] * volume[i] for i in range(-{n}, 0))) - 1
    n: [10, 40]
    comparison: ">"
    thresholds: [0.0, 0.01, 0.02]
    words:
      - the close over the volume-weighted mean of the last {n} closes, minus 1
      - the fraction by which today's close exceeds the average of the last {n} closes, each weighted by its day's volume
  - names: [buying, up_volume, accumulation]
    plantable: true
    code: ratio(sum(volume[i] for i in range(-{n}, 0) if close[i] > close[i - 1]), sum(volume[-{n}:]))
    n: [8, 30]
    comparison: ">"
    thresholds: [0.5, 0.55, 0.6]
    words:
      - the share of the last {n} days' volume that traded on days which closed strictly above the day before
      - volume on up days over all volume, within the last {n} days, where an up day has a positive return
  - names: [conviction, price_volume, agreement]
    plantable: true
    code: corr(returns(close, {n}), volume, {n})
    n: [10, 30]
    comparison: ">"
    thresholds: [0.0, 0.1, 0.2]
    words:
      - the correlation of daily returns with the same days' volume over the last {n} days
      - Pearson's r between the last {n} daily returns and the last {n} volumes
  - names: [volume_z, surge, unusual_volume]
    code: zscore(volume, {n})
    n: [10, 40]
    comparison: ">"
    thresholds: [0.2, 0.5, 0.8]
    words:
      - the z-score of today's volume within the last {n} volumes
      - volume minus its {n}-day mean, over the population standard deviation of those days' volumes
cross-asset:
  - names: [excess, relative_strength, outperformance]
    plantable: true
    code: change(close, {n}) - change(market, {n})
    n: [10, 50]
    comparison: ">"
    thresholds: [0.0, 0.01, 0.03]
    broad: true
    words:
      - the asset's {n}-day return minus the market index's
      - the simple return of the close over {n} days, less that of the market over the same days
  - names: [tide, market_trend, backdrop]
    plantable: true
    code: market[-1] / sma(market, {n}) - 1
    n: [15, 60]
    comparison: ">"
    thresholds: [-0.01, 0.0, 0.02]
    broad: true
    words:
      - the market index over its {n}-day simple average, minus 1
      - the fraction by which the market's latest close is above the mean of its last {n} closes
  - names: [rank, peers_beaten, standing]
    code: sum(change(close, {n}) > change(peer, {n}) for peer in peers) / len(peers)
    n: [7, 45]
    comparison: ">"
    thresholds: [0.41, 0.51, 0.71]
    words:
      - the share of the peers whose {n}-day return is strictly below the asset's
      - the number of other assets that this one has beaten on return over {n} days, divided by the number of other assets
  - names: [breadth, peers_rising, confirmation]
    code: sum(peer[-1] > sma(peer, {n}) for peer in peers) / len(peers)
    n: [10, 50]
    comparison: ">"
    thresholds: [0.31, 0.51, 0.71]
    words:
      - the share of the peers that closed strictly above their own {n}-day simple average
      - the fraction of the other assets whose latest close exceeds the mean of their last {n} closes
  - names: [coupling, market_corr, togetherness]
    plantable: true
    code: corr(returns(close, {n}), returns(market, {n}), {n})
    n: [10, 30]
    comparison: "<"
    thresholds: [0.8, 0.85, 0.9]
    words:
      - the correlation between the asset's and the market's daily returns over the last {n} days
      - Pearson's r of the last {n} daily returns with the market index's
  - names: [catch_up, laggard, peer_lead]
    code: sum(change(peer, {n}) for peer in peers) / len(peers) - change(close, {n})
    n: [2, 10]
    comparison: ">"
    thresholds: [0.0, 0.01, 0.02]
    words:
      - the mean of the peers' {n}-day returns minus the asset's own
      - how far the asset's return over {n} days falls short of the other assets' average return over those days
