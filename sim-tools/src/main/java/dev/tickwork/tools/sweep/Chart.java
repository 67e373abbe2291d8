package dev.tickwork.tools.sweep;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.xml.XmlEscapers;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Draws summaries as SVG: a panel for each measure, with a dot for each mean and a bar for its interval. */
final class Chart {
    private static final int PANELS_ACROSS = 3;
    private static final int PANEL_WIDTH = 320;
    private static final int PANEL_HEIGHT = 240;
    private static final int PLOT_LEFT = 64;
    private static final int PLOT_TOP = 34;
    private static final int PLOT_WIDTH = 236;
    private static final int PLOT_HEIGHT = 156;
    private static final int LINE_HEIGHT = 18;
    private static final int LETTER_WIDTH = 7;

    /** Okabe and Ito's colours, which colour-blind readers can tell apart. Dashes tell further lines apart. */
    private static final ImmutableList<String> COLOURS =
            ImmutableList.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    private final String title;
    private final List<Summary> summaries;
    private final String key;
    private final List<String> across;
    private final int lines;
    private final StringBuilder svg = new StringBuilder();

    Chart(String title, List<Summary> summaries) {
        this.title = title;
        this.summaries = summaries;
        this.key = summaries.get(0).setting().keySet().stream().findFirst().orElse("");
        this.across = summaries.stream()
                .map(summary -> summary.setting().getOrDefault(key, ""))
                .distinct()
                .toList();
        this.lines = summaries.size() / across.size();
    }

    String svg() {
        List<String> measures = List.copyOf(summaries.get(0).measures().keySet());
        int top = 40 + (lines > 1 ? lines * LINE_HEIGHT : 0);
        int width = PANELS_ACROSS * PANEL_WIDTH;
        int height = top + (measures.size() + PANELS_ACROSS - 1) / PANELS_ACROSS * PANEL_HEIGHT;
        add("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'", width, height);
        add(" font-family='sans-serif' font-size='12' fill='#222'>");
        add("<rect width='100%%' height='100%%' fill='white'/>");
        int errors = summaries.stream().mapToInt(Summary::errors).sum();
        String heading = title + ": mean and 95% confidence interval over "
                + summaries.get(0).runs() + " seeds"
                + (errors > 0 ? "; runs that threw, and are left out: " + errors : "");
        text(16, 26, "font-size='16'", heading);
        for (int line = 0; lines > 1 && line < lines; line++) {
            int y = 46 + line * LINE_HEIGHT;
            add("<path d='M16 %d h28' %s/>", y, stroke(line));
            text(
                    52,
                    y + 4,
                    "",
                    Recipe.label(Maps.filterKeys(summaries.get(line).setting(), name -> !key.equals(name))));
        }
        for (int i = 0; i < measures.size(); i++) {
            add(
                    "<g transform='translate(%d %d)'>",
                    i % PANELS_ACROSS * PANEL_WIDTH + PLOT_LEFT, top + i / PANELS_ACROSS * PANEL_HEIGHT + PLOT_TOP);
            panel(measures.get(i));
            add("</g>");
        }
        add("</svg>");
        return svg.toString();
    }

    private void panel(String measure) {
        List<Estimate> estimates = Lists.transform(summaries, summary -> summary.get(measure));
        Scale scale = Scale.around(estimates);
        text(0, -14, "font-weight='bold' font-size='14'", measure);
        for (int mark = 0; mark <= scale.steps(); mark++) {
            BigDecimal value = scale.mark(mark);
            double y = scale.y(value.doubleValue());
            add("<path d='M0 %.1f h%d' stroke='#ddd'/>", y, PLOT_WIDTH);
            text(-6, y + 4, "text-anchor='end'", value.stripTrailingZeros().toPlainString());
        }
        int labelWidth = (across.stream().mapToInt(String::length).max().orElseThrow() + 1) * LETTER_WIDTH;
        int every = 1 + labelWidth * across.size() / (PLOT_WIDTH + 1);
        for (int i = 0; i < across.size(); i += every) {
            text(x(i), PLOT_HEIGHT + LINE_HEIGHT, "text-anchor='middle'", across.get(i));
        }
        text(PLOT_WIDTH / 2.0, PLOT_HEIGHT + 2 * LINE_HEIGHT, "text-anchor='middle' fill='#666'", key);
        for (int line = 0; line < lines; line++) {
            line(line, estimates, scale);
        }
    }

    private void line(int line, List<Estimate> estimates, Scale scale) {
        // Lines are set a little apart, so that their bars do not hide each other.
        double shift = (line - (lines - 1) / 2.0) * Math.min(6, PLOT_WIDTH / 2.0 / summaries.size());
        StringBuilder points = new StringBuilder();
        for (int i = 0; i < across.size(); i++) {
            Estimate estimate = estimates.get(i * lines + line);
            double x = x(i) + shift;
            if (estimate.n() > 1) {
                add(
                        "<path d='M%.1f %.1f h6 m-3 0 V%.1f m-3 0 h6' fill='none' stroke='%s'/>",
                        x - 3, scale.y(estimate.low()), scale.y(estimate.high()), colour(line));
            }
            if (estimate.n() > 0) {
                add("<circle cx='%.1f' cy='%.1f' r='3.5' fill='%s'/>", x, scale.y(estimate.mean()), colour(line));
                points.append(String.format(Locale.ROOT, "%.1f,%.1f ", x, scale.y(estimate.mean())));
            }
        }
        add("<polyline points='%s' fill='none' %s/>", points, stroke(line));
    }

    private double x(int position) {
        return (position + 0.5) * PLOT_WIDTH / across.size();
    }

    private static String colour(int line) {
        return COLOURS.get(line % COLOURS.size());
    }

    private static String stroke(int line) {
        String dashes = line < COLOURS.size() ? "" : " stroke-dasharray='" + 3 * (line / COLOURS.size()) + "'";
        return "stroke='" + colour(line) + "' stroke-width='2'" + dashes;
    }

    private void text(double x, double y, String style, String text) {
        add(
                "<text x='%.1f' y='%.1f' %s>%s</text>",
                x, y, style, XmlEscapers.xmlContentEscaper().escape(text));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** A vertical axis with round marks, 1, 2 or 5 times a power of ten apart. */
    private record Scale(BigDecimal bottom, BigDecimal step, int steps) {
        /** It includes zero, so that a small difference looks small. */
        static Scale around(List<Estimate> estimates) {
            double[] ends = estimates.stream()
                    .flatMapToDouble(each -> DoubleStream.of(0, each.mean(), each.low(), each.high()))
                    .filter(Double::isFinite)
                    .sorted()
                    .toArray();
            double least = ends[0];
            double most = ends[ends.length - 1] > least ? ends[ends.length - 1] : 1;
            double rough = most / 5 - least / 5;
            int power = (int) Math.floor(Math.log10(rough));
            double digit = rough / Math.pow(10, power);
            BigDecimal step =
                    new BigDecimal(digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10).scaleByPowerOfTen(power);
            int first = (int) Math.floor(least / step.doubleValue());
            int last = (int) Math.ceil(most / step.doubleValue());
            return new Scale(step.multiply(new BigDecimal(first)), step, last - first);
        }

        BigDecimal mark(int index) {
            return bottom.add(step.multiply(new BigDecimal(index)));
        }

        double y(double value) {
            return PLOT_HEIGHT * (1 - (value - bottom.doubleValue()) / (steps * step.doubleValue()));
        }
    }
}
