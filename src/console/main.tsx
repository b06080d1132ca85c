import { createRoot } from 'react-dom/client'
import { App } from './app.tsx'
import './document.css'

const container = document.getElementById('console')
if (container) createRoot(container).render(<App />)
