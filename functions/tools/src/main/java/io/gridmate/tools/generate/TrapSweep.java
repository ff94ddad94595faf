package io.gridmate.tools.generate;

import io.gridmate.tools.generate.BoardRecipe.TrapShares;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shares of traps that a run goes through: every combination of the values of its three options. */
public final class TrapSweep {
    private static final int MAX_SETTINGS = 100_000;

    /** One combination. Its tags are the values of the options that are ranges. */
    public record Setting(TrapShares shares, Map<String, BigDecimal> tags) {}

    private List<Setting> settings;

    /** Each option is a share or a range {@code FROM:TO:STEP}. A colour's own takes the place of {@code traps}. */
    public TrapSweep(double usualShare, @Nullable String traps, @Nullable String even, @Nullable String odd) {
        if (traps != null && even != null && odd != null) {
            throw new RecipeException("--traps-even and --traps-odd leave no cell for --traps");
        }
        settings = List.of(new Setting(new TrapShares(usualShare, usualShare), Map.of()));
        vary("--traps", "traps", traps, (old, share) -> new TrapShares(share, share));
        vary("--traps-even", "trapsEven", even, (old, share) -> new TrapShares(share, old.odd()));
        vary("--traps-odd", "trapsOdd", odd, (old, share) -> new TrapShares(old.even(), share));
    }

    public List<Setting> settings() {
        return settings;
    }

    public boolean isTagged() {
        return !settings.get(0).tags().isEmpty();
    }

    private interface Change {
        TrapShares apply(TrapShares old, double share);
    }

    private void vary(String flag, String tag, @Nullable String text, Change change) {
        if (text == null) {
            return;
        }
        boolean isRange = text.contains(":");
        List<BigDecimal> shares = isRange ? range(flag, text) : List.of(share(flag, text));
        List<Setting> varied = new ArrayList<>();
        for (Setting old : settings) {
            for (BigDecimal share : shares) {
                Map<String, BigDecimal> tags = new LinkedHashMap<>(old.tags());
                if (isRange) {
                    tags.put(tag, share.stripTrailingZeros());
                }
                varied.add(new Setting(change.apply(old.shares(), share.doubleValue()), tags));
            }
            if (varied.size() > MAX_SETTINGS) {
                throw new RecipeException("a sweep has at most " + MAX_SETTINGS + " shares; use a larger STEP");
            }
        }
        settings = varied;
    }

    /** Decimal arithmetic, so that three steps of 5% make exactly 0.15. */
    private static List<BigDecimal> range(String flag, String text) {
        List<BigDecimal> parts =
                Stream.of(text.split(":", -1)).map(part -> share(flag, part)).toList();
        if (parts.size() != 3
                || parts.get(0).compareTo(parts.get(1)) > 0
                || parts.get(2).signum() == 0) {
            throw new RecipeException(
                    "a range of " + flag + " is FROM:TO:STEP, rising by a STEP above 0, not '" + text + "'");
        }
        return Stream.iterate(parts.get(0), share -> share.compareTo(parts.get(1)) <= 0, parts.get(2)::add)
                .limit(MAX_SETTINGS + 1)
                .toList();
    }

    private static BigDecimal share(String flag, String text) {
        if (text.matches("\\d*\\.?\\d+%?")) {
            BigDecimal share = new BigDecimal(text.replace("%", "")).movePointLeft(text.endsWith("%") ? 2 : 0);
            if (share.compareTo(BigDecimal.ONE) <= 0) {
                return share;
            }
        }
        throw new RecipeException(flag + " is from 0 to 1, or from 0% to 100%, not '" + text + "'");
    }
}
