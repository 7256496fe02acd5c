// A bot for Whist, Partnership Whist, Oh Hell and German Whist. Save each change, then run
// "Whist: Rerun Last Game" to try it on the same cards. "Whist: Run Arena..." measures it. What it
// prints goes to the Output panel, under "Whist Bots".

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.Random; // By name, so that no Random.java beside this file can hide it.
import java.util.regex.*;

class WhistBot {
    // Only answers go to the game. All that is printed from here on goes to the log.
    static final PrintStream ANSWERS = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    static { System.setOut(System.err); }

    // A card is its rank, then its suit: "QS" is the queen of spades and "TH" the ten of hearts.
    static int strength(String card) { return "23456789TJQKA".indexOf(card.charAt(0)); }

    /** Plays one game, in a seat that is counted from 0. */
    static class Player {
        final int seat, partner;
        final Set<String> played = new HashSet<>();

        Player(Json seat, Json rules) {
            this.seat = seat.number();
            partner = rules.get("game").text().equals("partnership-whist") ? (seat.number() + 2) % 4 : -1;
        }

        /** Learn here, and only here. Ignore any type of event that you don't know. */
        void observe(Json event) {
            if (event.get("type").text().equals("deal")) played.clear();
            if (event.get("type").text().equals("play")) played.add(event.get("card").text());
        }

        /** Returns a legal move, as JSON. Every game's view has hand, legal, trump, trick and scores. */
        String choose(Json view, Random random) {
            String trump = view.get("trump").text();
            List<Json> bids = view.get("bids").items();
            // Oh Hell starts with a bid, and "legal" then lists numbers.
            if (!bids.isEmpty() && bids.get(seat).isNull()) return String.valueOf(bid(view, trump));

            List<String> cards = view.get("legal").items().stream().map(Json::text)
                .sorted(Comparator.comparing(card -> strength(card) + (card.endsWith(trump) ? 100 : 0)))
                .toList();
            List<Json> trick = view.get("trick").items();
            // A trick is not worth winning once a bid is made, nor for a poor prize in German Whist.
            boolean isMade = !bids.isEmpty() && view.get("tricks").items().get(seat).number() == bids.get(seat).number();
            boolean isPoor = !view.get("prize").isNull() && !isGood(view.get("prize").text(), trump);
            if (isMade || isPoor) return '"' + cards.get(0) + '"';
            return '"' + cards.stream()
                .filter(card -> trick.isEmpty() ? isTop(card) : takesTrick(card, trick, trump))
                .findFirst().orElse(cards.get(0)) + '"';
        }

        int bid(Json view, String trump) {
            long hope = view.get("hand").items().stream().map(Json::text)
                .filter(card -> isGood(card, trump) && strength(card) > 5).count();
            List<Integer> legal = view.get("legal").items().stream().map(Json::number).toList();
            return legal.stream().filter(bid -> bid >= hope).findFirst().orElse(Collections.max(legal));
        }

        boolean isGood(String card, String trump) { return card.startsWith("A") || card.endsWith(trump); }

        boolean isTop(String card) {
            return card.startsWith(played.contains("A" + card.charAt(1)) ? "K" : "A");
        }

        boolean takesTrick(String card, List<Json> trick, String trump) {
            Json best = trick.get(0);
            for (Json play : trick) if (beats(play.get("card").text(), best, trump)) best = play;
            return best.get("seat").number() != partner && beats(card, best, trump);
        }

        boolean beats(String card, Json play, String trump) {
            String other = play.get("card").text();
            return card.charAt(1) == other.charAt(1) ? strength(card) > strength(other) : card.endsWith(trump);
        }
    }

    /** Reads one JSON object a line, and answers each "choose" with one. */
    public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Player player = null;
        for (String line; (line = in.readLine()) != null; ) {
            Json message = Json.parse(line);
            switch (message.get("type").text()) {
                // A new game, or the same one told again after an undo: forget everything.
                case "start" -> player = new Player(message.get("seat"), message.get("rules"));
                case "choose" -> {
                    // With this for chance, the same seed brings the same game.
                    var random = new Random(message.get("seed").number());
                    ANSWERS.println("{\"move\":" + player.choose(message.get("view"), random) + "}");
                }
                default -> player.observe(message);
            }
        }
    }

    /** As much of JSON as a bot needs. A text keeps its escapes, so it can be sent back as it is. */
    record Json(String text, List<Json> items, Map<String, Json> fields) {
        static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]{}]|[\\w.+-]+");

        Json get(String key) { return fields.getOrDefault(key, parse("null")); }

        boolean isNull() { return text.equals("null"); }

        int number() { return Integer.parseInt(text); }

        static Json parse(String line) {
            return read(TOKEN.matcher(line).results().map(MatchResult::group).iterator());
        }

        /** The next value, or null at the end of a list or an object. */
        static Json read(Iterator<String> tokens) {
            String token = tokens.next();
            if (token.equals("]") || token.equals("}")) return null;
            Json json = new Json(token.replaceAll("^\"|\"$", ""), new ArrayList<>(), new HashMap<>());
            for (Json next; "[{".contains(token) && (next = read(tokens)) != null; ) {
                if (token.equals("[")) json.items.add(next);
                else json.fields.put(next.text, read(tokens));
            }
            return json;
        }
    }
}
