<script setup lang="ts">
import 'etalase/elements'
import 'etalase/elements/vue'
import { useShop } from './use-shop.ts'

const { isList, layout, news, onCartChange, onPurchase } = useShop()
</script>

<template>
  <header>
    <h1>Vue</h1>
    <label><input v-model="isList" type="checkbox" /> Show as a list</label>
    <output>{{ news }}</output>
  </header>
  <main>
    <store-catalog
      api="http://localhost:4000"
      store="demo"
      outlet="kemang"
      :layout="layout"
      @store-cart-change="onCartChange"
      @store-purchase="onPurchase"
    />
  </main>
</template>
