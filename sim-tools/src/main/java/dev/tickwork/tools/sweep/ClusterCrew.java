package dev.tickwork.tools.sweep;

import com.hazelcast.client.HazelcastClient;
import com.hazelcast.client.HazelcastClientNotActiveException;
import com.hazelcast.cluster.Member;
import com.hazelcast.collection.IQueue;
import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstance;
import dev.tickwork.tools.sweep.ClusterMessages.Answer;
import dev.tickwork.tools.sweep.ClusterMessages.Order;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Plays on the workers of a cluster, as its client. The cluster is trusted to keep nothing: a run gives the same answer
 * every time, so whatever is unanswered when the members change, or after a long silence, is ordered again.
 */
final class ClusterCrew implements Crew {
    private static final int POLL_MILLIS = 100;
    private static final int FIRST_PATIENCE_MILLIS = 5000;

    private final String sweep = UUID.randomUUID().toString();
    private final List<String> addresses;
    private final HazelcastInstance client;
    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final Map<Integer, String> unanswered = new LinkedHashMap<>();
    private final Map<Integer, List<String>> answered = new HashMap<>();
    private Set<Member> members;
    private long patienceMillis = FIRST_PATIENCE_MILLIS;

    ClusterCrew(List<String> addresses) {
        this.addresses = addresses;
        try {
            client = HazelcastClient.newHazelcastClient(ClusterConfig.client(addresses));
            client.<String>getTopic(ClusterConfig.ANSWERS)
                    .addMessageListener(message -> inbox.add(message.getMessageObject()));
        } catch (IllegalStateException | HazelcastException e) {
            throw new SweepException("no worker answers at " + String.join(", ", addresses) + "; start one there", e);
        }
        members = Set.copyOf(client.getCluster().getMembers());
    }

    @Override
    public int threads() {
        return Math.max(
                1,
                members.stream()
                        .map(member -> member.getAttributes().getOrDefault(ClusterConfig.THREADS, "0"))
                        .mapToInt(Integer::parseInt)
                        .sum());
    }

    @Override
    public Pending start(Job job) {
        String order = new Order(sweep, job.row(), job.seed(), ClusterMessages.writeRecipe(job.recipe())).text();
        unanswered.put(job.row(), order);
        withOrders(orders -> orders.add(order));
        return () -> Run.of(job, await(job.row()));
    }

    private List<String> await(int row) throws InterruptedException {
        long silentMillis = 0;
        while (!answered.containsKey(row)) {
            String text = inbox.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            silentMillis =
                    text != null && accept(Answer.of(text)) ? 0 : silentMillis + (text == null ? POLL_MILLIS : 0);
            if (!client.getLifecycleService().isRunning()) {
                throw allGone();
            }
            Set<Member> now = Set.copyOf(client.getCluster().getMembers());
            if (!now.containsAll(members)) {
                orderAgain();
            } else if (silentMillis >= patienceMillis) {
                // The runs may just be long, so wait longer each time.
                patienceMillis *= 2;
                orderAgain();
            }
            members = now;
        }
        return answered.remove(row);
    }

    /** Whether the answer was news to this sweep. */
    private boolean accept(Answer answer) {
        if (!answer.sweep().equals(sweep) || unanswered.remove(answer.row()) == null) {
            return false;
        }
        if (!answer.refusal().isEmpty()) {
            throw new SweepException(answer.refusal());
        }
        answered.put(answer.row(), answer.cells());
        return true;
    }

    private void orderAgain() {
        withOrders(orders -> {
            orders.removeAll(unanswered.values());
            orders.addAll(unanswered.values());
        });
    }

    private void withOrders(Consumer<IQueue<String>> action) {
        try {
            action.accept(client.getQueue(ClusterConfig.ORDERS));
        } catch (HazelcastClientNotActiveException e) {
            throw allGone();
        } catch (HazelcastException e) {
            throw new SweepException("the cluster failed: " + e.getMessage(), e);
        }
    }

    private SweepException allGone() {
        return new SweepException("every worker of the cluster at " + String.join(", ", addresses)
                + " is gone; start one, and run the sweep again to continue its CSV file");
    }

    @Override
    public void close() {
        try {
            if (!unanswered.isEmpty() && client.getLifecycleService().isRunning()) {
                withOrders(orders -> orders.removeAll(unanswered.values()));
            }
        } finally {
            client.shutdown();
        }
    }
}
