# The factors of the harder grades of protocol v2, which no single operator gives. The keys are those of signals.yaml.
trend:
  - names: [slope, pace, fitted_trend]
    plantable: true
    code: log_slope(close, {n})
    n: [10, 40]
    comparison: ">"
    thresholds: [0.0, 0.001, 0.002]
    broad: true
    words:
      - the least-squares slope, per day, of the natural logarithms of the last {n} closes against time
      - the daily growth rate found by regressing the last {n} log closes on the day's number, with an intercept
    helper: |
      def log_slope(x, n):
          middle = (n - 1) / 2
          moment = sum([(i - middle) * math.log(x[i - n]) for i in range(n)])
          return moment / (n * (n * n - 1) / 12)
  - names: [peak_age, days_since_high, staleness]
    code: days_since_peak(close, {n})
    n: [15, 50]
    comparison: "<"
    thresholds: [3.5, 6.5, 9.5]
    broad: true
    words:
      - the number of days since the highest of the last {n} closes (0 if that is today's; of equal closes, take the latest)
      - how many days ago the {n}-day highest close was last seen, counting today as 0
    helper: |
      def days_since_peak(x, n):
          return x[-n:][::-1].index(highest(x, n))
  - names: [weighted_gap, lead_over_wma, recent_premium]
    code: close[-1] / weighted_mean(close, {n}) - 1
    n: [12, 45]
    comparison: ">"
    thresholds: [0.0, 0.005, 0.015]
    broad: true
    words:
      - the close over the linearly weighted mean of the last {n} closes, minus 1, where the oldest has weight 1 and today's the most
      - the fraction by which the close exceeds its {n}-day weighted average, whose weights are 1, 2, 3 and so on from the oldest day
    helper: |
      def weighted_mean(x, n):
          return sum([(i + 1) * x[i - n] for i in range(n)]) / (n * (n + 1) / 2)
  - names: [t_stat, significance, steadiness]
    plantable: true
    code: t_statistic(close, {n})
    n: [10, 40]
    comparison: ">"
    thresholds: [0.0, 0.3, 0.7]
    words:
      - the t-statistic of the mean of the last {n} daily log returns, with the sample standard deviation
      - the mean of the last {n} daily log returns over its standard error, where the variance has one degree of freedom less
    helper: |
      def t_statistic(x, n):
          moves = [math.log(x[i] / x[i - 1]) for i in range(-n, 0)]
          return ratio(sma(moves, n) * math.sqrt(n - 1), std(moves, n))
  - names: [acceleration, pickup, second_wind]
    plantable: true
    code: change(close, {n}) - (lag(close, {n}) / close[-1 - {n} - {n}] - 1)
    n: [5, 20]
    comparison: ">"
    thresholds: [0.0, 0.01, 0.03]
    words:
      - the simple return over the last {n} days, minus the simple return over the {n} days before those
      - today's {n}-day return less the {n}-day return as it stood {n} days ago
reversal:
  - names: [robust_z, median_stretch, outlier_score]
    plantable: true
    code: robust_score(close, {n})
    n: [9, 25]
    comparison: "<"
    thresholds: [-1.51, -0.71, 0.29]
    broad: true
    words:
      - the close minus the median of the last {n} closes, over the median of those closes' absolute deviations from that median
      - how many unscaled median absolute deviations today's close lies above the median, both of the last {n} closes
    helper: |
      def robust_score(x, n):
          from statistics import median
          middle = median(x[-n:])
          return ratio(x[-1] - middle, median([abs(value - middle) for value in x[-n:]]))
  - names: [deepest_fall, window_drawdown, worst_slide]
    plantable: true
    code: deepest_drawdown(close, {n})
    n: [10, 30]
    comparison: ">"
    thresholds: [0.05, 0.07, 0.1]
    broad: true
    words:
      - the largest fall from a close to a later one within the last {n} closes, as a positive fraction of the earlier, or 0 if there is none
      - the maximum drawdown of the last {n} closes alone, as a fraction from 0 to 1
    helper: |
      def deepest_drawdown(x, n):
          peak = 0.0
          deepest = 0.0
          for value in x[-n:]:
              peak = max(peak, value)
              deepest = max(deepest, 1 - value / peak)
          return deepest
  - names: [echo, serial_corr, follow_through]
    plantable: true
    code: corr(returns(close, {n}), returns(close, {n} + 1)[:-1], {n})
    n: [12, 30]
    comparison: "<"
    thresholds: [-0.15, -0.05, 0.05]
    words:
      - the Pearson correlation between the last {n} daily returns and the returns of the day before each
      - Pearson's r over {n} pairs, each of a day's return and the previous day's, the last of which is today's
  - names: [off_trend, residual, trend_gap]
    plantable: true
    code: close[-1] / fitted_today(close, {n}) - 1
    n: [12, 40]
    comparison: "<"
    thresholds: [-0.02, -0.01, 0.0]
    words:
      - the close over today's value of the least-squares line through the last {n} closes, minus 1
      - the fraction by which the close exceeds the end point of a linear regression of the last {n} closes on time
    helper: |
      def fitted_today(x, n):
          middle = (n - 1) / 2
          slope = sum([(i - middle) * x[i - n] for i in range(n)]) / (n * (n * n - 1) / 12)
          return sma(x, n) + slope * middle
volatility:
  - names: [range_risk, parkinson, bar_width]
    plantable: true
    code: range_volatility(high, low, {n})
    n: [7, 25]
    comparison: "<"
    thresholds: [0.019, 0.022, 0.026]
    words:
      - Parkinson's daily volatility over {n} days, the square root of the mean of ln(high / low) squared, with that mean first divided by 4 ln 2
      - the root mean square of the last {n} values of ln(high / low), divided by the square root of 4 ln 2
    helper: |
      def range_volatility(high, low, n):
          squares = [math.log(high[i] / low[i]) ** 2 for i in range(-n, 0)]
          return math.sqrt(sma(squares, n) / math.log(16))
  - names: [skew, lopsidedness, tail_balance]
    plantable: true
    code: skewness(returns(close, {n}))
    n: [15, 40]
    comparison: ">"
    thresholds: [-0.3, -0.1, 0.1]
    broad: true
    words:
      - the population skewness of the last {n} daily returns, with no correction for bias
      - the mean cubed deviation of the last {n} daily returns from their mean, over the cube of their population standard deviation
    helper: |
      def skewness(x):
          mean = sum(x) / len(x)
          return ratio(sum([(value - mean) ** 3 for value in x]) / len(x), std(x, len(x)) ** 3)
  - names: [ulcer, pain, time_under_water]
    code: ulcer_index(close, {n})
    n: [10, 30]
    comparison: "<"
    thresholds: [0.04, 0.05, 0.07]
    broad: true
    words:
      - the root mean square, over the last {n} closes, of each one's fractional distance below the highest of those closes up to and including it
      - the ulcer index of the last {n} closes alone, as a fraction, that is, the root mean square of the drawdown from their running peak
    helper: |
      def ulcer_index(x, n):
          peak = 0.0
          total = 0.0
          for value in x[-n:]:
              peak = max(peak, value)
              total += (1 - value / peak) ** 2
          return math.sqrt(total / n)
  - names: [vol_shock, risk_jump, flare]
    plantable: true
    code: ratio(volatility(close, {n}), std(returns(close, {n} + {n})[:{n}], {n}))
    n: [5, 15]
    comparison: "<"
    thresholds: [0.85, 1.0, 1.15]
    words:
      - the population standard deviation of the last {n} daily returns, over that of the {n} returns before them
      - the {n}-day daily volatility as a multiple of what it was {n} days ago
volume:
  - names: [money_flow, pressure, chaikin]
    plantable: true
    code: chaikin_flow(high, low, close, volume, {n})
    n: [8, 25]
    comparison: ">"
    thresholds: [-0.05, 0.0, 0.08]
    words:
      - the volume-weighted mean, over {n} days, of ((close - low) - (high - close)) / (high - low)
      - Chaikin's money flow over {n} days, in which each day's volume counts from -1 for a close at the low to 1 for a close at the high, over the total volume
    helper: |
      def chaikin_flow(high, low, close, volume, n):
          places = [ratio(close[i] + close[i] - low[i] - high[i], high[i] - low[i]) * volume[i] for i in range(-n, 0)]
          return ratio(sum(places), sum(volume[-n:]))
  - names: [flow_index, mfi, inflow_share]
    code: inflow_share_of(high, low, close, volume, {n})
    n: [8, 25]
    comparison: ">"
    thresholds: [0.45, 0.5, 0.58]
    words:
      - the share of the last {n} days' volume that traded on days whose typical price, the mean of high, low and close, was strictly above the day before's
      - volume on the days when (high + low + close) / 3 rose, over all volume, within the last {n} days
    helper: |
      def inflow_share_of(high, low, close, volume, n):
          rose = [i for i in range(-n, 0) if high[i] + low[i] + close[i] > high[i - 1] + low[i - 1] + close[i - 1]]
          return ratio(sum([volume[i] for i in rose]), sum(volume[-n:]))
  - names: [impact, illiquidity, amihud]
    plantable: true
    code: price_impact(close, volume, {n})
    n: [8, 25]
    comparison: "<"
    thresholds: [0.013, 0.016, 0.02]
    words:
      - a million times the mean, over the last {n} days, of the absolute daily return divided by that day's volume
      - Amihud's illiquidity over {n} days, the average of |return| / volume, multiplied by 1,000,000
    helper: |
      def price_impact(close, volume, n):
          return 1e6 * sum([ratio(abs(close[i] / close[i - 1] - 1), volume[i]) for i in range(-n, 0)]) / n
  - names: [volume_slope, build_up, warming]
    plantable: true
    code: relative_slope(volume, {n})
    n: [10, 30]
    comparison: ">"
    thresholds: [-0.005, 0.0, 0.01]
    words:
      - the least-squares slope, per day, of the last {n} volumes against time, divided by their mean
      - the daily change in volume that a linear regression over {n} days gives, as a fraction of those days' mean volume
    helper: |
      def relative_slope(x, n):
          middle = (n - 1) / 2
          return ratio(sum([(i - middle) * x[i - n] for i in range(n)]) / (n * (n * n - 1) / 12), sma(x, n))
cross-asset:
  - names: [beta, sensitivity, gearing]
    plantable: true
    code: market_beta(close, market, {n})
    n: [12, 30]
    comparison: "<"
    thresholds: [0.9, 1.0, 1.15]
    broad: true
    words:
      - the slope of a regression, with an intercept, of the asset's last {n} daily returns on the market index's
      - the covariance of the asset's and the market's daily returns over {n} days, divided by the variance of the market's
    helper: |
      def market_beta(x, index, n):
          own = returns(x, n)
          common = returns(index, n)
          return corr(own, common, n) * ratio(std(own, n), std(common, n))
  - names: [alpha, own_drift, unexplained]
    plantable: true
    code: market_alpha(close, market, {n})
    n: [12, 30]
    comparison: ">"
    thresholds: [-0.001, 0.0, 0.001]
    broad: true
    words:
      - the intercept of a least-squares regression of the asset's last {n} daily returns on the market index's
      - the asset's mean daily return over {n} days, less its regression beta times the market's mean daily return, both of those same days
    helper: |
      def market_alpha(x, index, n):
          own = returns(x, n)
          common = returns(index, n)
          return sma(own, n) - corr(own, common, n) * ratio(std(own, n), std(common, n)) * sma(common, n)
  - names: [scatter, disagreement, cross_spread]
    plantable: true
    code: std([change(one, {n}) for one in [close] + peers], len(peers) + 1)
    n: [5, 25]
    comparison: "<"
    thresholds: [0.04, 0.05, 0.07]
    words:
      - the population standard deviation of the {n}-day returns of all the assets, that is, the peers and this one
      - the cross-sectional spread of {n}-day simple returns over this asset and its peers, as a population standard deviation
  - names: [tracking_error, own_risk, independence]
    plantable: true
    code: std([a - b for a, b in zip(returns(close, {n}), returns(market, {n}))], {n})
    n: [10, 30]
    comparison: "<"
    thresholds: [0.014, 0.017, 0.02]
    words:
      - the population standard deviation, over {n} days, of the asset's daily return minus the market index's
      - the {n}-day daily tracking error against the market, as a population standard deviation and not annualised
