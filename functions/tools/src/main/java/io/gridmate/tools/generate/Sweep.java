package io.gridmate.tools.generate;

import io.gridmate.tools.generate.BoardRecipe.TrapShares;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sizes and shares of traps that a run goes through: every combination of the values of its four options. Each is a
 * list of values and ranges. A colour's own share takes the place of {@code traps}.
 */
public record Sweep(
        String sizes,
        @Nullable String traps,
        @Nullable String even,
        @Nullable String odd) {
    private static final int MAX_SETTINGS = 100_000;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:[xX\u00d7](\\d{1,9}))?");

    /**
     * One combination.
     *
     * @param suffix the shares that vary, for a board's name
     * @param tags the size and each share, as fields of a JSON object
     */
    public record Setting(int rows, int cols, TrapShares shares, String suffix, String tags) {}

    public List<Setting> settings(double usualShare) {
        if (traps != null && even != null && odd != null) {
            throw new RecipeException("--traps-even and --traps-odd leave no cell for --traps");
        }
        List<Setting> settings = values("--size", sizes, Sweep::side).stream()
                .map(Sweep::ofSize)
                .distinct()
                .toList();
        if (even == null || odd == null) {
            String shares = traps == null ? Double.toString(usualShare) : traps;
            settings = vary(settings, "--traps", "traps", shares, (old, share) -> new TrapShares(share, share));
        }
        settings = vary(settings, "--traps-even", "trapsEven", even, (old, share) -> new TrapShares(share, old.odd()));
        return vary(settings, "--traps-odd", "trapsOdd", odd, (old, share) -> new TrapShares(old.even(), share));
    }

    /** Whether any option is a list or a range, so that each board carries its setting's tags. */
    public boolean isTagged() {
        return isSeveral(sizes + traps + even + odd);
    }

    private static boolean isSeveral(String text) {
        return text.contains(":") || text.contains(",");
    }

    /** A square's tag is a number, so that it can be an axis of a plot. */
    private static Setting ofSize(String text) {
        Matcher sides = SIZE.matcher(text);
        if (!sides.matches()) {
            throw new RecipeException("--size is ROWSxCOLS or one number, not '" + text + "'");
        }
        int rows = Integer.parseInt(sides.group(1));
        int cols = sides.group(2) == null ? rows : Integer.parseInt(sides.group(2));
        String tag = rows == cols ? Integer.toString(rows) : "\"" + rows + "x" + cols + "\"";
        return new Setting(rows, cols, new TrapShares(0, 0), "", "\"size\":" + tag);
    }

    private static List<Setting> vary(
            List<Setting> settings,
            String flag,
            String tag,
            @Nullable String text,
            BiFunction<TrapShares, Double, TrapShares> change) {
        if (text == null) {
            return settings;
        }
        List<String> shares = values(flag, text, part -> share(flag, part)).stream()
                .map(value -> share(flag, value).stripTrailingZeros().toPlainString())
                .distinct()
                .toList();
        requireFew((long) settings.size() * shares.size());
        List<Setting> varied = new ArrayList<>();
        for (Setting old : settings) {
            for (String share : shares) {
                String tags = old.tags() + ",\"" + tag + "\":" + share;
                String suffix = isSeveral(text) ? old.suffix() + "-" + tag + share : old.suffix();
                TrapShares changed = change.apply(old.shares(), Double.valueOf(share));
                varied.add(new Setting(old.rows(), old.cols(), changed, suffix, tags));
            }
        }
        return varied;
    }

    /** The items of a list, with each range spelled out. */
    private static List<String> values(String flag, String list, Function<String, BigDecimal> number) {
        List<String> values = new ArrayList<>();
        for (String item : list.split(" *, *", -1)) {
            values.addAll(item.contains(":") ? range(flag, item, number) : List.of(item));
            requireFew(values.size());
        }
        return values;
    }

    /** Decimal arithmetic, so that three steps of 5% make exactly 0.15. */
    private static List<String> range(String flag, String text, Function<String, BigDecimal> number) {
        List<BigDecimal> parts = Stream.of(text.split(":", -1)).map(number).toList();
        if (parts.size() != 3
                || parts.get(0).compareTo(parts.get(1)) > 0
                || parts.get(2).signum() == 0) {
            throw new RecipeException(
                    "a range of " + flag + " is FROM:TO:STEP, rising by a STEP above 0, not '" + text + "'");
        }
        return Stream.iterate(parts.get(0), value -> value.compareTo(parts.get(1)) <= 0, parts.get(2)::add)
                .limit(MAX_SETTINGS + 1)
                .map(BigDecimal::toPlainString)
                .toList();
    }

    private static void requireFew(long settings) {
        if (settings > MAX_SETTINGS) {
            throw new RecipeException("a sweep has at most " + MAX_SETTINGS + " combinations; use a larger STEP");
        }
    }

    private static BigDecimal side(String text) {
        if (!text.matches("\\d{1,9}")) {
            throw new RecipeException("a range of --size is of squares, as in 4:20:2, and cannot hold '" + text + "'");
        }
        return new BigDecimal(text);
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
