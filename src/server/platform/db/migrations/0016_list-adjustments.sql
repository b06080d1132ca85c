ALTER TABLE "orders" ADD COLUMN "adjustments" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "discount" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
-- The sale came off every line, then the voucher off those that it covered, then points off every line.
UPDATE "orders" SET "discount" = "sale_discount" + "voucher_discount" + "points_discount", "adjustments" = (
	SELECT jsonb_agg(jsonb_build_object('source', "source", 'amount', "amount", 'positions', (
		SELECT coalesce(jsonb_agg("position" ORDER BY "position"), '[]') FROM "order_lines"
		WHERE "order_id" = "orders"."id" AND ("source" <> 'voucher' OR "voucher_covered")
	)) ORDER BY "turn")
	FROM (VALUES (1, 'sale', "sale_discount"), (2, 'voucher', "voucher_discount"), (3, 'points', "points_discount"))
		AS "given" ("turn", "source", "amount")
	WHERE "amount" > 0
) WHERE "sale_discount" + "voucher_discount" + "points_discount" > 0;--> statement-breakpoint
ALTER TABLE "orders" DROP CONSTRAINT "order_rows_add_up";--> statement-breakpoint
ALTER TABLE "order_lines" DROP COLUMN "voucher_covered";--> statement-breakpoint
ALTER TABLE "orders" DROP COLUMN "sale_discount";--> statement-breakpoint
ALTER TABLE "orders" DROP COLUMN "voucher_discount";--> statement-breakpoint
ALTER TABLE "orders" DROP COLUMN "points_discount";--> statement-breakpoint
ALTER TABLE "orders" ADD CONSTRAINT "order_rows_add_up" CHECK ("orders"."total" >= 0 and "orders"."total" = "orders"."subtotal" - "orders"."discount" + "orders"."shipping" + "orders"."insurance" + "orders"."fee" + "orders"."service_charge" + case when "orders"."tax_included" then 0 else "orders"."tax" end + "orders"."rounding");