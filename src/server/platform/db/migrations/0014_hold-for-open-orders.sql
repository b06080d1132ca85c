-- Orders that were open when tracking began held nothing. A stock that cannot cover them is raised until it does.
WITH missing AS (
	SELECT orders.id AS order_id, level.outlet_id, level.variant_id, level.stock - level.held AS free,
		sum((quantity - refunded_quantity) * (part->>'units')::integer)::integer AS units
	FROM orders
	JOIN order_lines ON order_id = orders.id AND quantity > refunded_quantity
	CROSS JOIN jsonb_array_elements(parts) part
	JOIN stock_levels level ON (level.outlet_id, level.variant_id) = (orders.outlet_id, (part->>'variantId')::integer)
	WHERE state IN ('waiting_for_payment', 'waiting_confirmation_resto', 'processed') AND orders.id IS DISTINCT FROM (
		SELECT order_id FROM stock_movements
		WHERE (variant_id, outlet_id) = (level.variant_id, level.outlet_id)
			AND (kind = 'close' OR (kind = 'hold' AND order_id = orders.id))
		ORDER BY id DESC LIMIT 1
	)
	GROUP BY 1, 2, 3, 4
), moved AS (
	INSERT INTO stock_movements (outlet_id, variant_id, order_id, kind, stock_change, held_change, at)
	SELECT outlet_id, variant_id, NULL::integer, 'count' AS kind, sum(units) - free, 0, now()
	FROM missing GROUP BY outlet_id, variant_id, free HAVING sum(units) > free
	UNION ALL
	SELECT outlet_id, variant_id, order_id, 'hold', 0, units, now() FROM missing
	ORDER BY kind
	RETURNING outlet_id, variant_id, stock_change, held_change
)
UPDATE stock_levels level SET stock = stock + stock_change, held = held + held_change
FROM (
	SELECT outlet_id, variant_id, sum(stock_change) AS stock_change, sum(held_change) AS held_change
	FROM moved GROUP BY 1, 2
) sums
WHERE (sums.outlet_id, sums.variant_id) = (level.outlet_id, level.variant_id);
